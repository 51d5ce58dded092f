title: One case that holds, and one for each fault that a training spec must show
python: faults.py
inputs: {x: [[1], [2], [3]], y: [[0], [1], [1]]}
layers:
  model:
    make: keras.Sequential([keras.Input((1,)), layers.Dense(1, use_bias=False)])
    weights: {k: [[2]]}
compile: optimizers.SGD(0.1), "mse"
define:
  loss: np.mean((k * x - y) ** 2)
  moved: k - 0.2 * np.mean((k * x - y) * x)
modes: [train]
cases:
  holds:
    modes: [train_eager, train, train_jit]
    steps:
      look: model.count_params()
      fit:
        call: model.fit(x, y, batch_size=3, shuffle=False, verbose=0)
        expect: {logs: {loss: "[loss]", val_loss: null}, state: {model: moved}}
      again: model.fit(x, y, batch_size=3, shuffle=False, verbose=0)
      size: {call: "model.predict(x, verbose=0)", expect: {shape: [3, 1]}}
  data:
    matrix: {kind: [generator, PyDataset, tf.data, DataLoader]}
    call: model.evaluate(batches(kind, x, y, batch_size=2), verbose=0)
    reference: loss
  loaded_model_is_compiled:
    steps:
      save: model.save("model.keras")
      load: keras.saving.load_model("model.keras").evaluate(x, y, verbose=0)
    reference: loss
  wrong_log:
    call: model.evaluate(x, y, verbose=0, return_dict=True)
    expect: {logs: {loss: loss * 1.001}}
  missing_log:
    call: model.evaluate(x, y, verbose=0, return_dict=True)
    expect: {logs: {mae: 1}}
  unwanted_log:
    call: model.evaluate(x, y, verbose=0, return_dict=True)
    expect: {logs: {loss: null}}
  second_step_wrong:
    steps:
      train:
        repeat: {t: [1, 2, 3]}
        call: model.train_on_batch(x, y)
        expect: {state: {model: moved}}
  jit_turned_off:
    layers: {model: {make: "keras.Sequential([keras.Input((1,)), Uncompilable(1)])", weights: {k: [[2]]}}}
    modes: [train_jit]
    call: model.evaluate(x, y, verbose=0)
    reference: loss
  no_step_ran:
    modes: [train_jit]
    call: model(x)
    reference: k * x
  layer_ran_eagerly:
    layers: {model: {make: "keras.Sequential([keras.Input((1,)), EagerOnTorch(1)])", weights: {k: [[2]]}}}
    modes: [train_jit]
    call: model.evaluate(x, y, verbose=0)
    reference: loss
  model_made_in_a_step:
    modes: [train_jit]
    call: keras.Model(model.inputs[0], model.outputs[0]).predict(x, verbose=0)
    reference: k * x
  names_start_again:
    compile: optimizers.SGD(0.1), "mse", metrics=[metrics.Precision()]
    modes: [train_eager, train]
    call: model.evaluate(x, y, verbose=0, return_dict=True)
    expect: {logs: {precision: 2 / 3}}
  no_logs_at_all:
    call: model.evaluate(x, y, verbose=0)
    expect: {logs: {mae: null}}
  two_outputs_for_one:
    compare: [state]
    call: (model.evaluate(x, y, verbose=0), 1)
    reference: loss
  wrong_before_training:
    steps:
      evaluate: {call: "model.evaluate(x, y, verbose=0)", reference: loss + 1}
      train: model.train_on_batch(x, y)
  slip_in_batches:
    call: model.evaluate(batches("generator", x, y, batch_size=0), verbose=0)
    expect: {raises: ValueError}
  one_backend_differs:
    steps:
      same: model.train_on_batch(x, y)
      compile: model.compile(optimizers.SGD(rate_on("torch")), "mse")
      apart: model.train_on_batch(x, y)
      later: {call: "model.train_on_batch(x, y)", expect: {shape: []}}
  weight_gradients:
    matrix: {layer: [0, 1, 2]}
    compile: null
    layers:
      model: {make: "(layers.Dense, Detached, Reversed)[layer](2, use_bias=False)", weights: {k: [[2, 5]]}}
    modes: [grad]
    call: model(x)
    reference: x @ k
    expect: {grad: {k: numeric}}
  optimizer_is_not_rehearsed:
    compile: null
    layers: {w: keras.Variable(x), opt: "optimizers.SGD(0.5, momentum=0.5)"}
    modes: [eager]
    call: opt.apply([y], [w])
    expect: {state: {w: x - 0.5 * y}}
