title: heaviside is 0 below zero, 1 above, and the second tensor at zero
since: "3.11"
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1]}
call: ops.heaviside(a, b)
reference: np.heaviside(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32}
  zero_nan_and_infinities:
    inputs: {a: [[nan], [-inf], [inf], [0], [-0.0]], b: [0.25, -3, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {a: [[-2], [0], [3]], b: [4, -1]}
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
    call: ops.heaviside(a, 0.5)
    reference: np.heaviside(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
