title: meshgrid spreads each vector over the grid of all of them
inputs:
  x: {shape: [2]}
  y: {shape: [3]}
  z: {shape: [4]}
params: {args: {}}
call: ops.meshgrid(x, y, z, **args)
reference: np.meshgrid(x, y, z, **args)
cases:
  cartesian:
    expect: {shape: [3, 2, 4], dtype: float32, grad: {x: numeric, y: numeric, z: numeric}}
  matrix_indexing_with_nan:
    inputs: {y: [nan, inf, -inf]}
    params: {args: {indexing: ij}}
  unknown_length:
    inputs: {x: {shape: [null]}}
    modes: [eager, symbolic]
    expect: {shape: [3, null, 4]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  unknown_indexing:
    params: {args: {indexing: yx}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "xy. (and|or) .ij"}}
