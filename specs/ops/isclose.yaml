title: isclose tests |x1 - x2| <= atol + rtol * |x2|, element by element
inputs:
  a: {values: [[[1, 1.000001, 1.001]], [[0, 1e-9, 1e-6]]], shape: [null, 1, 3]}
  b: [[1], [0], [2], [1.001]]
params: {args: {}}
call: ops.isclose(a, b, **args)
reference: np.isclose(a, b, **args)
expect: {dtype: bool}
cases:
  broadcasts:
    expect: {shape: [null, 4, 3]}
  tolerances:
    matrix: {args: [{rtol: 0.1}, {atol: 0.1}]}
    inputs: {a: [100, 0, 9.05, 10], b: [105, 0.05, 10, 9.05]}
  nan_and_infinities:
    matrix: {args: [{}, {equal_nan: True}]}
    inputs: {a: [[nan], [inf], [-inf], [1]], b: [nan, inf, 1]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {a: [1, 2, 0], b: [1, 2.5, 0]}
    modes: [eager, symbolic]
  integers_with_tolerance:
    inputs:
      a: {values: [10, 10, 10], dtype: int32}
      b: {values: [10, 11, 14], dtype: int32}
    params: {args: {atol: 2}}
    modes: [eager, symbolic]
