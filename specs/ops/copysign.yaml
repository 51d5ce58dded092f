title: copysign joins the magnitude of the first tensor to the sign of the second
since: "3.16"
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1]}
call: ops.copysign(a, b)
reference: np.copysign(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_infinities_and_signed_zeros:
    inputs: {a: [[nan], [-inf], [2], [-3]], b: [0.0, -0.0, inf, -inf]}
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
    call: ops.copysign(a, -0.5)
    reference: np.copysign(a, -0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
