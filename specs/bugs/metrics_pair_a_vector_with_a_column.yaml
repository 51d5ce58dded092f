title: A metric pairs each label in a vector with its own prediction in a column, as the loss of that name does
inputs:
  y: [0, 1, 1]
  p: [0.1, 0.5, 0.8]
modes: [eager]
cases:
  poisson:
    call: metrics.Poisson()(y, p[:, None])
    reference: np.mean(p - y * np.log(p))
  kl_divergence:
    inputs: {y: [0.25, 1, 0.5]}
    call: metrics.KLDivergence()(y, p[:, None])
    reference: np.mean(y * np.log(y / p))
  wrapped_function:
    call: metrics.MeanMetricWrapper(metrics.hinge)(y, p[:, None])
    reference: np.mean(1 - (2 * y - 1) * p)
