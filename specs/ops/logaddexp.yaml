title: logaddexp gives log(exp(x1) + exp(x2)) without overflow
inputs:
  a: {shape: [null, 1, 3], range: [-3, 3]}
  b: {shape: [4, 1], range: [-3, 3]}
call: ops.logaddexp(a, b)
reference: np.logaddexp(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_and_infinities:
    inputs: {a: [[nan], [inf], [-inf], [0], [2]], b: [nan, inf, -inf, 0, -3]}
  large_and_tied:
    inputs: {a: [1000, -1000, 200, 3], b: [1001, -1002, -200, 3]}
    expect: {grad: {a: numeric, b: numeric}}
  tiny_term_survives:
    inputs: {a: [0, -20], b: [-30, 0]}
    modes: [eager, symbolic]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: The backend takes log(1 + tiny) where log1p is needed, so a result near zero is lost.
        cause: tensorflow-logaddexp-loses-tiny-term
        severity: edge
        owner: keras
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
    call: ops.logaddexp(a, 0.5)
    reference: np.logaddexp(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
    known:
      - {rule: python_scalar_widens_the_result, when: {backend: [jax, tensorflow, numpy]}}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "python_float_keeps_dtype", targets: [jax, numpy, tensorflow], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: "tiny_term_survives", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-1", gives: [0, 0]}
