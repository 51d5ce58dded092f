title: rms_normalization divides by the root mean square along the given axes, then scales
since: "3.9"
inputs:
  x: {shape: [null, 3, 4]}
call: ops.rms_normalization(x)
reference: x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-7)
cases:
  scaled:
    inputs: {scale: {shape: [4]}}
    call: ops.rms_normalization(x, scale, epsilon=0.1)
    reference: x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.1) * scale
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric, scale: numeric}}
  default_epsilon:
    inputs: {x: {shape: [null, 3, 4], range: [-1e-3, 1e-3]}}
  axes:
    matrix: {axis: [1, (1, -1)]}
    call: ops.rms_normalization(x, axis=axis)
    reference: x / np.sqrt((x**2).mean(axis, keepdims=True) + 1e-7)
  scale_broadcasts_whatever_the_axis:
    inputs: {x: {shape: [2, 3, 3]}, scale: {shape: [3]}}
    call: ops.rms_normalization(x, scale, axis=1)
    reference: x / np.sqrt((x**2).mean(1, keepdims=True) + 1e-7) * scale
    modes: [eager]
    known:
      - when: {backend: torch}
        fails: values
        because: The torch backend lays `scale` along `axis`; the others broadcast it as the documented formula does.
        cause: torch-rms-normalization-lays-scale-along-axis
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [2, 3, 4], range: [-1000, 1000]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_infinity_and_zeros:
    inputs: {x: [[nan, 1, 2], [inf, 1, 2], [0, 0, 0], [1, 2, 4]]}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "scale_broadcasts_whatever_the_axis", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "1-3 5-7 10-12 14-16", gives: [0.2584646, -0.7166381, -0.2473188, -0.4291889, 0.0891387, -0.3119133, 0.7396128, -0.6431746, 0.1150667, -0.2355863, -0.2902471, -0.5597442]}
