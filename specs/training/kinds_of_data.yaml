title: Arrays, tensors, generators and datasets with the same batches give the same results
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, w: [0.5, 2, 0, 3, 1.5]}
layers:
  b: keras.Input((1,), name="b")
  a: keras.Input((1,), name="a")
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", weighted_metrics=["mae"]
define:
  error: (x @ kernel + bias - y)[:, 0]
  run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, sample_weight=w)
modes: [train_eager, train]
cases:
  fit:
    matrix: {kind: [PyDataset, tf.data, DataLoader]}
    call: model.fit(batches(kind, x, y, w, batch_size=2), epochs=2, shuffle=False, verbose=0)
    expect: &trained
      logs: {loss: run.loss, mae: run.weighted_mae}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  fit_on_a_generator_goes_on_where_it_stopped:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=3, steps_per_epoch=2, sample_weight=w)"}
    call: model.fit(batches("generator", x, y, w, batch_size=2, epochs=3), epochs=3, steps_per_epoch=2, shuffle=False, verbose=0)
    expect: *trained
  fit_on_a_generator_until_it_ends:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, sample_weight=w)"}
    call: model.fit(batches("generator", x, y, w, batch_size=2), shuffle=False, verbose=0)
    expect: *trained
  fit_on_tensors:
    call: model.fit(ops.array(x), ops.array(y), sample_weight=ops.array(w), batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect: *trained
  evaluate_and_predict:
    matrix: &kinds {kind: [generator, PyDataset, tf.data, DataLoader]}
    steps:
      evaluate:
        call: model.evaluate(batches(kind, x, y, w, batch_size=2), return_dict=True, verbose=0)
        expect: {logs: {loss: np.mean(w * error ** 2), mae: w @ np.abs(error) / w.sum()}}
      two_steps:
        call: model.evaluate(batches(kind, x, y, batch_size=2), steps=2, return_dict=True, verbose=0)
        expect: {logs: {loss: "np.mean(error[:4] ** 2)"}}
      predict: {call: "model.predict(batches(kind, x, batch_size=2), verbose=0)", reference: x @ kernel + bias}
  named_inputs:
    matrix: *kinds
    layers:
      model:
        make: keras.Model(dict(b=b, a=a), layers.Dense(1)(layers.Concatenate()([b, a])))
        weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
    call: model.evaluate(batches(kind, dict(a=x[:, 1:], b=x[:, :1]), y, batch_size=2), return_dict=True, verbose=0)
    expect: {logs: {loss: np.mean(error ** 2)}}
  float64_arrays_become_floatx:
    layers: {model: "keras.Sequential([layers.Identity(autocast=False)])"}
    call: model.predict(x.astype("float64"), verbose=0)
    reference: x
    expect: {dtype: float32}
  targets_and_weights_belong_in_the_dataset:
    matrix: {<<: *kinds, argument: [y, sample_weight]}
    call: "model.evaluate(batches(kind, x, y, batch_size=2), verbose=0, **{argument: w})"
    expect: {raises: {type: ValueError, match: should not be passed}}
  a_generator_must_yield_tuples:
    call: model.predict((x for batch in range(2)), verbose=0)
    expect: {raises: {type: ValueError, match: tuple}}
  text_is_not_data:
    call: model.predict("x", verbose=0)
    expect: {raises: {type: ValueError, match: Unrecognized data type}}
