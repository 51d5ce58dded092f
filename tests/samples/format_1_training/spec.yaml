title: The keys for training
inputs: {x: [[1], [2], [3]], y: [[0], [1], [1]]}
cases:
  optimizer:
    layers:
      w: keras.Variable(x, name="w")
      opt: {make: optimizers.SGD(0.5), build: "[w]"}
    define: {moved: x - 0.5 * t * y}
    steps:
      update:
        repeat: {t: [1, 2]}
        call: opt.apply([y], [w])
        expect: {state: {w: moved, opt: {iteration: t}}}
  model:
    layers: &model
      model:
        make: keras.Sequential([keras.Input((1,)), layers.Dense(1, use_bias=False)])
        weights: {k: [[2]]}
    compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
    call: model.evaluate(batches("generator", x, y, batch_size=2), verbose=0, return_dict=True)
    expect: {logs: {loss: np.mean((k * x - y) ** 2), val_loss: null}}
  wrong:
    layers: *model
    compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
    modes: [train]
    steps:
      evaluate: {call: "model.evaluate(x, y, verbose=0, return_dict=True)", expect: {logs: {loss: 0}}}
      train: model.train_on_batch(x, y)
    compare: [state, logs]
  gradient:
    layers: *model
    call: model(x)
    reference: x @ k
    modes: [grad]
    expect: {grad: {k: numeric}}
