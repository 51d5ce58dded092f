title: hypot gives the length of the hypotenuse, without overflow on the way
since: "3.12"
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1]}
call: ops.hypot(a, b)
reference: np.hypot(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_and_infinities:
    inputs: {a: [[nan], [inf], [-inf], [0], [2]], b: [nan, inf, -inf, 0, -3]}
    known:
      - when: {backend: tensorflow, device: cpu, mode: jit}
        fails: values
        because: Compiled, `tf.maximum(0, nan)` is 0, so the backend takes both sides to be zero and gives 0.
        cause: tensorflow-compiled-min-and-max-drop-nan
        severity: edge
        owner: tensorflow
        issue: https://github.com/tensorflow/tensorflow/issues/116992
  squares_out_of_range:
    inputs: {a: [3e30, 3e-30], b: [4e30, 4e-30]}
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  promotes:
    inputs:
      a: {values: [1, 2, 7], dtype: int32}
      b: {values: [1.5, 2, 0.25], dtype: float16}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  python_float_keeps_dtype:
    inputs: {a: {values: [0.25, 1.25, 3], dtype: float16}}
    call: ops.hypot(a, 0.5)
    reference: np.hypot(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: has no attribute 'dtype'
        because: Its `compute_output_spec` reads `x2.dtype`, which a Python number lacks.
        cause: symbolic-heaviside-and-hypot-refuse-python-numbers
        severity: serious
        owner: keras
      - {rule: python_scalar_widens_the_result, when: {backend: [jax, tensorflow, numpy]}}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [jit], of: "values: output 0", says: "float32", at: "15", gives: [0]}
  - {case: "python_float_keeps_dtype", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "AttributeError: 'float' object has no attribute 'dtype'"}
  - {case: "python_float_keeps_dtype", targets: [jax, numpy, tensorflow], modes: [eager], of: "dtype: output 0", says: "float32"}
