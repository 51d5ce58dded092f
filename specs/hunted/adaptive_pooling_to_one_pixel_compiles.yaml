title: Adaptive pooling to a single pixel works in a graph
since: "3.13"
inputs:
  x: [[[[1], [4]], [[3], [2]]]]
layers:
  pool: layers.AdaptiveMaxPooling2D(1)
call: pool(x)
expect: {values: [[[[4]]]]}
modes: [eager, jit, predict]
known:
  - when: {backend: tensorflow, mode: [jit, predict]}
    fails: raises
    because: The backend always pools with a second window that is one longer, even where no output needs it. That window is then longer than the axis, which a graph's shape inference refuses.
    cause: tensorflow-adaptive-pooling-to-one-does-not-trace
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [jit], of: "raises", says: "ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node adaptive_max_pooling2d/max_pool}} = MaxPool[T=DT_FLOAT, data_format=\"NHWC\", explicit_paddings=[], ksize=[1, 3, 1, 1], padding=\"VALID\", strides=[1, 1, 1, 1]](arguments)' with input shapes: [1, ..."}
  - {case: "default", targets: [tensorflow], modes: [predict], of: "raises", says: "ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node custom_model/adaptive_max_pooling2d/max_pool}} = MaxPool[T=DT_FLOAT, data_format=\"NHWC\", explicit_paddings=[], ksize=[1, 3, 1, 1], padding=\"VALID\", strides=[1, 1, 1, 1]](data)' with input sha ..."}
