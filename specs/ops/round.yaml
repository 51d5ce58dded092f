title: round rounds to the given decimals, with ties going to the even neighbour
inputs:
  x: {shape: [null, 5], range: [-300, 300]}
params: {args: {}}
call: ops.round(x, **args)
reference: np.round(x, **args)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32}
  edges:
    inputs: {x: [-inf, -2.5, -1.5, -0.5, 0.49999997, 0.5, 1.5, 2.5, 8388609, inf, nan]}
  decimals:
    matrix:
      args: [{decimals: 2}, {decimals: -1}]
    also: [functional]
  integers_to_tens:
    inputs: {x: {values: [-26, -15, 4, 15, 25, 1234], dtype: int32}}
    params: {args: {decimals: -1}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  large_integers_are_unchanged:
    inputs: {x: {values: [16777217, -123456789], dtype: int32}}
    modes: [eager]
  float16_with_decimals:
    inputs: {x: {values: [1.234, 700.5], dtype: float16}}
    params: {args: {decimals: 2}}
    modes: [eager]
    expect: {dtype: float16}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
