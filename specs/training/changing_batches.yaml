title: A generator's batches may change in size and in length, on the axes that the model leaves unknown
issue: https://github.com/keras-team/keras/issues/19748
inputs:
  short: [[[1], [3]]]
  long: [[[2], [4], [9]]]
  wide: [[[1], [1]], [[4], [6]]]
layers:
  model:
    make: keras.Sequential([keras.Input((None, 1)), layers.GlobalAveragePooling1D(), layers.Dense(1, use_bias=False)])
    weights: {kernel: [[2]]}
compile: optimizers.SGD(0.01), "mse"
modes: [train_eager, train]
cases:
  length_changes_at_once:
    call: model.predict(((batch,) for batch in [short, long, short]), verbose=0)
    expect: {values: [[4], [10], [4]]}
  length_changes_later:
    call: model.predict(((batch,) for batch in [short, short, long]), verbose=0)
    expect: {values: [[4], [4], [10]]}
  size_changes_later:
    call: model.evaluate(((batch, batch[:, 0]) for batch in [short, short, wide]), return_dict=True, verbose=0)
    expect: {logs: {loss: (9 + 9 + 1 + 36) / 4}}
  trains_on_both:
    define: {after: "2 - 0.01 * 2 * (4 - 1) * 2"}
    call: model.fit(((batch, batch[:, 0]) for batch in [short, long]), shuffle=False, verbose=0)
    expect: {state: {model: "np.array([[after - 0.01 * 2 * (5 * after - 2) * 5]])"}}
