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
    known:
      - when: {mode: symbolic}
        fails: dtype
        because: Shape inference always says floatx, while every backend keeps the dtype of the inputs.
        cause: symbolic-psnr-says-floatx
        severity: edge
        owner: keras
  images_of_bytes:
    inputs: {a: {values: [0, 100, 255], dtype: uint8}, b: {values: [20, 90, 200], dtype: uint8}}
    params: {peak: 255}
    modes: [eager]
    expect: {dtype: float32}
    known:
      - when: {backend: [jax, tensorflow, numpy]}
        fails: values
        because: The error is subtracted and squared in uint8, where it wraps around.
        cause: psnr-computes-in-bytes
        severity: serious
        owner: keras
      - when: {backend: torch}
        fails: raises
        match: could not infer output dtype
        because: The squared error stays uint8, of which torch takes no mean.
        cause: psnr-computes-in-bytes
        severity: serious
        owner: keras
      - when: {backend: numpy}
        fails: dtype
        because: NumPy's mean of integers is float64, and the result is not cast back.
        cause: psnr-computes-in-bytes
        severity: serious
        owner: keras
  shapes_must_match:
    inputs: {a: {shape: [3, 4]}, b: {shape: [1, 4]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: nothing was raised
        because: Shape inference compares only the ranks.
        cause: symbolic-psnr-accepts-unequal-shapes
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "images_of_bytes", targets: [jax, tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [26.34103]}
  - {case: "images_of_bytes", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "images_of_bytes", targets: [numpy], modes: [eager], of: "values: output 0", says: "float64", at: "0", gives: [26.335230527]}
  - {case: "images_of_bytes", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: Byte"}
  - {case: "shapes_must_match", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape []"}
  - {case: "shapes_must_match", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 []"}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]"], targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "float32"}
