title: RootMeanSquaredError leaves out masked steps, also when it has sample weights
inputs:
  y: [[[0], [0], [0]], [[0], [0], [0]]]
  p: {values: [[[1], [1], [9]], [[3], [9], [9]]], mask: [[true, true, false], [true, false, false]]}
  w: [[1, 2, 1], [1, 1, 1]]
call: metrics.RootMeanSquaredError()(y, p, w)
reference: np.sqrt((1 + 2 + 9) / 4)
modes: [eager]
