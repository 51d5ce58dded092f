title: In training, the metrics of each output leave out that output's masked steps
inputs:
  a: [[[1], [2], [0]]]
  b: [[[4], [0], [0]]]
layers:
  first: keras.Input((3, 1))
  second: keras.Input((3, 1))
  p: layers.Dense(1, kernel_initializer="ones", name="p")(layers.Masking()(first))
  q: layers.Dense(1, kernel_initializer="ones", name="q")(layers.Masking()(second))
  model: keras.Model([first, second], [p, q])
compile: optimizers.SGD(0.0), "mse", metrics=[["mae"], ["mae"]]
call: model.train_on_batch([a, b], [0 * a, 0 * b], return_dict=True)
modes: [train]
expect: {logs: {p_mae: 1.5, q_mae: 4}}
