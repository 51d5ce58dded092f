title: MeanAbsoluteError averages over every batch so far
inputs:
  y: {shape: [4, 3]}
  p: {shape: [4, 3]}
layers:
  metric: metrics.MeanAbsoluteError()
call: "[metric(y[:1], p[:1]), metric(y[1:], p[1:])]"
reference: (np.abs(y - p)[0].mean(), np.abs(y - p).mean())
modes: [eager, jit]
