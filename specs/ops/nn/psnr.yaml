title: psnr is the ratio of the squared peak to the mean squared error, in decibels
since: "3.4"
inputs:
  a: {shape: [null, 3, 4], range: [0, 1]}
  b: {shape: [null, 3, 4], range: [0, 1]}
params: {peak: 2.5}
call: ops.psnr(a, b, peak)
reference: 10 * np.log10(peak**2 / np.mean((1.0 * a - b) ** 2))
cases:
  signals:
    expect: {shape: [], dtype: float32, grad: {a: numeric, b: numeric}}
  noise_above_the_peak:
    params: {peak: 0.1}
  equal_signals:
    inputs: {a: [1, 2], b: [1, 2]}
    expect: {values: inf}
  nan:
    inputs: {a: [nan, 2], b: [1, 3]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  images_of_bytes:
    inputs: {a: {values: [0, 100, 255], dtype: uint8}, b: {values: [20, 90, 200], dtype: uint8}}
    params: {peak: 255}
    modes: [eager]
    expect: {dtype: float32}
  shapes_must_match:
    inputs: {a: {shape: [3, 4]}, b: {shape: [1, 4]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
