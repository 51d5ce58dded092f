title: allclose tests whether |x1 - x2| <= atol + rtol * |x2| everywhere
since: "3.14"
params: {args: {}}
call: ops.allclose(a, b, **args)
reference: np.allclose(a, b, **args)
expect: {shape: [], dtype: bool}
cases:
  broadcasts:
    inputs:
      a: {values: [[1, 2, 0], [1.000001, 2, 1e-9]], shape: [null, 3]}
      b: [1, 2, 0]
  one_element_is_off:
    inputs: {a: [[1, 2, 0], [1, 2.001, 0]], b: [1, 2, 0]}
  relative_tolerance:
    matrix: {args: [{rtol: 0.1}, {atol: 0.1}]}
    inputs: {a: [100, 9.05], b: [105, 10]}
  absolute_tolerance:
    matrix: {args: [{rtol: 0.1}, {atol: 0.1}]}
    inputs: {a: [0, 1], b: [0.05, 1]}
  nan_and_infinities:
    matrix: {args: [{}, {equal_nan: True}]}
    inputs: {a: [nan, inf, -inf], b: [nan, inf, -inf]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {a: [1, 0], b: [1, 0]}
    modes: [eager, symbolic]
  integers_with_tolerance:
    inputs:
      a: {values: [10, 10], dtype: int32}
      b: {values: [10, 11], dtype: int32}
    params: {args: {atol: 2}}
    modes: [eager, symbolic]
  empty:
    inputs: {a: {shape: [0, 3]}, b: [1, 2, 3]}
    modes: [eager, symbolic]
