title: compile takes the optimizer, loss and metrics as names, functions or objects
python: reader.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
call: model.evaluate(x, y, return_dict=True, verbose=0)
modes: [train_eager, train]
# Weights, steps_per_execution and auto_scale_loss have files of their own beside this one.
cases:
  optimizer_by_name:
    compile: optimizer="sgd", loss="mse"
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.01)"}
    call: model.fit(x, y, verbose=0)
    expect: {state: {model: {kernel: run.kernel, bias: run.bias}}}
  rmsprop_by_default:
    compile: loss="mse"
    call: ops.array(isinstance(model.optimizer, optimizers.RMSprop))
    expect: {values: true}
  functions:
    compile: "loss=lambda true, predicted: (predicted - 2 * true) ** 2, metrics=[losses.huber]"
    define: {error: x @ kernel + bias - y}
    expect:
      logs:
        loss: np.mean((error - y) ** 2)
        huber: np.mean(np.where(np.abs(error) < 1, error ** 2 / 2, np.abs(error) - 0.5))
  objects:
    compile: loss=losses.MeanAbsoluteError(reduction="sum"), metrics=[metrics.MeanSquaredError(name="square")]
    define: {error: x @ kernel + bias - y}
    expect: {logs: {loss: np.abs(error).sum(), square: np.mean(error ** 2)}}
  repeated_names_are_numbered:
    compile: |-
      loss="mse", metrics=[metrics.MeanAbsoluteError(name="m"), metrics.MeanSquaredError(name="m"), metrics.RootMeanSquaredError(name="m")]
    define: {error: x @ kernel + bias - y}
    expect: {logs: {m: np.abs(error).mean(), m_1: np.mean(error ** 2), m_2: np.mean(error ** 2) ** 0.5}}
  binary_by_shape:
    inputs: {x: [[0.9], [0.2], [0.6], [0.4]], y: [[1], [0], [0], [0]]}
    layers: {model: &identity "keras.Sequential([layers.Identity()])"}
    compile: &by_shape loss="crossentropy", metrics=["accuracy", "acc"]
    expect: {logs: {loss: "-np.log([0.9, 0.8, 0.4, 0.6]).mean()", accuracy: 0.75, acc: 0.75}}
  one_hot_by_shape:
    inputs:
      x: &chances [[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.1, 0.3, 0.6], [0.25, 0.35, 0.4]]
      y: [[1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 0, 1]]
    layers: {model: *identity}
    compile: *by_shape
    expect: &three_classes {logs: {loss: "-np.log([0.7, 0.4, 0.3, 0.4]).mean()", accuracy: 0.75, acc: 0.75}}
  class_numbers_by_shape:
    matrix: {column: [false, true]}
    inputs: {x: *chances, y: [0, 1, 1, 2]}
    layers: {model: *identity}
    compile: loss="ce", metrics=["accuracy", "acc"]
    call: model.evaluate(x, y[:, None] if column else y, return_dict=True, verbose=0)
    expect: *three_classes
  crossentropy_as_a_metric:
    inputs: {x: *chances, y: [0, 1, 1, 2]}
    layers: {model: *identity}
    compile: loss="ce", metrics=["crossentropy"]
    expect: {logs: {crossentropy: "-np.log([0.7, 0.4, 0.3, 0.4]).mean()"}}
  a_second_compile_replaces_the_first:
    define:
      first: ref.training.fit(x, y, kernel, bias, 0.1)
      second: ref.training.fit(x, y, first.kernel, first.bias, 0.05, sample_weight=np.full(5, 3), validation_data=(x, y))
    steps:
      first: model.fit(x, y, validation_data=(x, y), verbose=0)
      compile: model.compile(optimizers.SGD(0.05), "mse", loss_weights=3.0, metrics=["mse"])
      second: model.fit(x, y, validation_data=(x, y), verbose=0)
    expect:
      logs: {loss: second.loss, val_loss: 3 * second.val_loss, val_mse: second.val_loss, mae: null}
      state: {model: {kernel: second.kernel, bias: second.bias}}
  a_second_compile_drops_the_metrics:
    steps:
      compile: model.compile(loss="mse")
      evaluate: model.evaluate(x, y, return_dict=True, verbose=0)
    expect: {logs: {loss: np.mean((x @ kernel + bias - y) ** 2), mae: null}}
  # The mode sets run_eagerly. A traced or compiled step has no values for Python to read.
  run_eagerly:
    modes: [train_eager]
    layers: {model: Reader()}
    steps:
      fit: {call: "model.read_by(lambda: model.fit(x, x, batch_size=1, shuffle=False, verbose=0))", reference: x}
      evaluate: {call: "model.read_by(lambda: model.evaluate(x, x, batch_size=1, verbose=0))", reference: x}
      predict: {call: "model.read_by(lambda: model.predict(x, batch_size=1, verbose=0))", reference: x}
  config_keeps_the_arguments:
    inputs: {w: [0.5, 2, 0, 3, 1.5]}
    layers: {twin: "keras.Sequential([keras.Input((2,)), layers.Identity()])"}
    compile: null
    modes: [eager]
    define: {error: np.abs(x - y).mean(1)}
    steps:
      compile: |-
        model.compile(optimizers.SGD(0.05), "mae", 2.0, metrics=["mae"], weighted_metrics=["mae"], run_eagerly=True, steps_per_execution=2)
      copy: twin.compile_from_config(model.get_compile_config())
      optimizer: {call: ops.convert_to_tensor(twin.optimizer.learning_rate), expect: {values: 0.05}}
      run_eagerly: {call: ops.array(twin.run_eagerly), expect: {values: true}}
      steps_per_execution: {call: ops.array(twin.steps_per_execution), expect: {values: 2}}
      loss_and_metrics:
        call: ops.array(list(twin.evaluate(x, ops.tile(y, (1, 2)), sample_weight=w, return_dict=True, verbose=0).values()))
        reference: np.array([2 * np.mean(w * error), error.mean(), w @ error / w.sum()])
  jit_compile_gives_way_to_run_eagerly:
    compile: null
    modes: [eager]
    steps:
      compile: model.compile(run_eagerly=True, jit_compile=True)
      flag: {call: ops.array(model.jit_compile), expect: {values: false}}
  needs_a_loss:
    compile: optimizer="sgd"
    expect: {raises: {type: ValueError, match: No loss}}
    except:
      - when: {backend: jax}
        expect: {raises: null, logs: {loss: 0}}
        because: BaseTrainer.compute_loss leaves jax out of this check on purpose, and gives a loss of zero.
  metrics_come_in_a_container:
    matrix: {argument: [metrics, weighted_metrics]}
    call: 'model.compile(loss="mse", **{argument: "mae"})'
    expect: {raises: {type: ValueError, match: "list, tuple, or dict"}}
