title: The Poisson metric takes predicted counts that are integers
inputs:
  y: {values: [[0, 2]], dtype: int32}
  p: {values: [[0, 2]], dtype: int32}
layers:
  metric: metrics.Poisson()
call: metric(y, p)
reference: np.mean(p - y * np.log(p + 1e-7))
modes: [eager]
known:
  - when: {backend: [jax, numpy, torch]}
    fails: values
    because: MeanMetricWrapper does not cast to its own dtype, as a loss does. So epsilon becomes the integer 0, and a count of 0 gives NaN.
    cause: wrapped-metrics-compute-in-integers
    severity: edge
    owner: keras
  - when: {backend: tensorflow}
    fails: raises
    because: MeanMetricWrapper does not cast to its own dtype, as a loss does, and TensorFlow does not multiply integers by their logarithms.
    cause: wrapped-metrics-compute-in-integers
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [nan]}
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute Mul as input #1(zero-based) was expected to be a int32 tensor but is a float tensor [Op:Mul] name:"}
