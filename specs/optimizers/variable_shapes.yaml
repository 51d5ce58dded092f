title: An optimizer moves a scalar, a vector and a kernel of four axes against the gradient, also when other gradients are missing
inputs: {g: {shape: [2, 1, 2, 2], range: [0.5, 1]}}
layers:
  scalar: keras.Variable(0.0)
  vector: keras.Variable([0.0, 0.0])
  kernel: keras.Variable(ops.zeros((2, 1, 2, 2)))
  unused: keras.Variable([0.0])
steps:
  update: opt.apply([g[0, 0, 0, 0], g[0, 0, 0], None, g], [scalar, vector, unused, kernel])
  signs: (ops.sign(scalar), ops.sign(vector), ops.sign(kernel), ops.sign(unused))
reference: (-1, -np.ones(2), -np.ones(g.shape), np.zeros(1))
modes: [eager]
cases:
  Adadelta:
    layers: {opt: {make: "optimizers.Adadelta(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Adafactor:
    layers: {opt: {make: "optimizers.Adafactor(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Adagrad:
    layers: {opt: {make: "optimizers.Adagrad(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Adam:
    layers: {opt: {make: "optimizers.Adam(0.1)", build: "[scalar, vector, unused, kernel]"}}
  AdamW:
    layers: {opt: {make: "optimizers.AdamW(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Adamax:
    layers: {opt: {make: "optimizers.Adamax(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Ftrl:
    layers: {opt: {make: "optimizers.Ftrl(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Lamb:
    layers: {opt: {make: "optimizers.Lamb(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Lion:
    layers: {opt: {make: "optimizers.Lion(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Muon:
    layers: {opt: {make: "optimizers.Muon(0.1)", build: "[scalar, vector, unused, kernel]"}}
  Nadam:
    layers: {opt: {make: "optimizers.Nadam(0.1)", build: "[scalar, vector, unused, kernel]"}}
  RMSprop:
    layers: {opt: {make: "optimizers.RMSprop(0.1)", build: "[scalar, vector, unused, kernel]"}}
  SGD:
    layers: {opt: {make: "optimizers.SGD(0.1)", build: "[scalar, vector, unused, kernel]"}}
  ScheduleFreeAdamW:
    layers: {opt: {make: "optimizers.ScheduleFreeAdamW(0.1)", build: "[scalar, vector, unused, kernel]"}}
