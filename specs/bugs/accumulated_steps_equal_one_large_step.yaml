title: Accumulating three gradients is one step on their mean, with one weight decay
issue: https://github.com/keras-team/keras/issues/19990
inputs:
  start: [2, -4]
  g: [[1, 3], [2, -6], [6, -3]]
layers:
  w: keras.Variable(start, name="w")
steps:
  accumulate:
    repeat: {t: [0, 1]}
    call: opt.apply([g[t]], [w])
    expect: {state: {w: start}}
  update: opt.apply([g[2]], [w])
modes: [eager]
cases:
  sgd:
    layers:
      opt: {make: "optimizers.SGD(0.1, weight_decay=0.5, gradient_accumulation_steps=3)", build: "[w]"}
    expect: {state: {w: start * (1 - 0.1 * 0.5) - 0.1 * g.mean(0)}}
  adam:
    # Adam's first step has the size of the learning rate.
    layers:
      opt: {make: "optimizers.Adam(0.1, gradient_accumulation_steps=3)", build: "[w]"}
    expect: {state: {w: start - 0.1 * np.sign(g.mean(0))}}
