title: The Poisson metric takes predicted counts that are integers
inputs:
  y: {values: [[0, 2]], dtype: int32}
  p: {values: [[0, 2]], dtype: int32}
layers:
  metric: metrics.Poisson()
call: metric(y, p)
reference: np.mean(p - y * np.log(p + 1e-7))
modes: [eager]
