title: nextafter moves to the neighbouring float, in the direction of the second tensor
since: "3.14"
inputs:
  a: {shape: [null, 1, 3]}
  b: [[-2], [2], [0], [0.5]]
call: ops.nextafter(a, b)
reference: np.nextafter(a.astype("float32"), b.astype("float32"))
expect:
  tolerance: {rtol: 0, atol: 0}
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32}
  nan_infinities_and_ties:
    inputs: {a: [nan, 1, inf, -inf, 1, 3], b: [1, nan, 0, 0, inf, 3]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {a: [1, 1, -1, 2], b: [2, 0, -2, 2]}
    reference: 'a + np.array([1, -0.5, -1, 0]) * 2.0 ** {"float16": -10, "bfloat16": -7}[dtype]'
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  integers:
    inputs: {a: {values: [1, 4], dtype: int32}, b: {values: [2, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
