title: leaky_relu scales the negative inputs, and only those, whatever the slope
inputs:
  x: [-1, 1]
call: ops.leaky_relu(x, negative_slope=2.0)
expect: {dtype: float32, values: [-2, 1]}
known:
  - fails: values
    when: {backend: numpy, mode: eager}
    because: The backend takes max(x, slope * x), which picks the wrong side for a slope above 1.
    cause: numpy-leaky-relu-slope-above-one
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-1", gives: [-1, 2]}
