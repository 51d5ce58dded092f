title: A model predicts, evaluates and trains on a SciPy matrix or on ragged rows as it does on dense arrays
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5], [0, 1, 0, 0], [0, 0, 0, 0]], sparse: true}
  y: {shape: [5, 2]}
layers:
  model: {make: "keras.Sequential([keras.Input((4,)), layers.Dense(2, use_bias=False)])", weights: {w: {shape: [4, 2]}}}
compile: optimizers.SGD(0.1), "mse"
define:
  # The weights after a batch of three samples, and then after one of two.
  first: w - 0.1 * x[:3].T @ (x[:3] @ w - y[:3]) / 3
  second: first - 0.1 * x[3:].T @ (x[3:] @ first - y[3:]) / 2
steps:
  predict: {call: "model.predict(x, batch_size=2, verbose=0)", reference: x @ w}
  evaluate: {call: "model.evaluate(x, y, batch_size=3, verbose=0)", reference: ((x @ w - y) ** 2).mean()}
  fit: {call: "model.fit(x, y, batch_size=3, shuffle=False, verbose=0)", expect: {state: {model: [second]}}}
cases:
  dense_input: {}
  sparse_input_predicts:
    layers: &sparse_model
      model: {make: "keras.Sequential([keras.Input((4,), sparse=True), layers.Dense(2, use_bias=False)])", weights: {w: {shape: [4, 2]}}}
    call: model.predict(x, batch_size=3, verbose=0)
    reference: x @ w
    except:
      - xla_lacks_sparse_kernels
      - &no_sparse_input
        when: {backend: [torch, numpy]}
        expect: {raises: {type: ValueError, match: sparse=True}}
        because: The docstring of `Input` offers `sparse` only on TensorFlow and JAX. Leave it out, and the matrix is made dense.
  sparse_input_trains:
    layers: *sparse_model
    call: model.fit(x, y, batch_size=3, shuffle=False, verbose=0)
    expect: {state: {model: [second]}}
    except: [xla_lacks_sparse_kernels, *no_sparse_input]
  shuffled_with_validation:
    call: model.fit(x, y, batch_size=3, validation_split=0.4, verbose=0)
    expect: {state: {model: [first]}, logs: {val_loss: "[((x[3:] @ first - y[3:]) ** 2).mean()]"}}
  sparse_targets:
    inputs: {y: {shape: [5, 2], sparse: true}}
    call: model.evaluate(x, y, batch_size=5, verbose=0)
    reference: ((x @ w - y) ** 2).mean()
    modes: [train_eager, train]
  sparse_output:
    layers: {model: "keras.Sequential([keras.Input((4,), sparse=True), layers.Identity()])"}
    call: model.predict(x, batch_size=3, verbose=0)
    reference: x
    modes: [train]
    expect: {dtype: float32}
    except: [*no_sparse_input]
  ragged:
    inputs: {ids: {values: [[1, 2, 2], [0, 0, 0], [0, 3, 0], [1, 0, 0], [3, 3, 0]], dtype: int32, ragged: [3, 0, 2, 1, 2]}}
    layers:
      model:
        make: 'keras.Sequential([keras.Input((None,), dtype="int32", ragged=True), layers.Embedding(4, 2), layers.Lambda(lambda rows: ops.sum(rows, axis=1))])'
        weights: {w: {shape: [4, 2]}}
    define:
      counts: ((ids[..., None] == np.arange(4)) * ids_stored[..., None]).sum(1)
      trained: w - 0.1 * counts.T @ (counts @ w - y) / 5
    steps:
      predict: {call: "model.predict(ids, batch_size=2, verbose=0)", reference: counts @ w}
      evaluate: {call: "model.evaluate(ids, y, batch_size=3, verbose=0)", reference: ((counts @ w - y) ** 2).mean()}
      fit: {call: "model.fit(ids, y, batch_size=5, verbose=0)", expect: {state: {model: [trained]}}}
