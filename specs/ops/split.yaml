title: split cuts a tensor into equal parts, or at the given positions
inputs:
  x: {shape: [null, 6, 4]}
params: {where: [1, 4], args: {axis: -2}}
call: ops.split(x, where, **args)
reference: np.split(x, where, **args)
cases:
  main:
    expect:
      dtype: float32
      outputs: [{shape: [null, 1, 4]}, {shape: [null, 3, 4]}, {shape: [null, 2, 4]}]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  equal_parts:
    params: {where: 3}
  first_axis_with_nan:
    inputs: {x: [[nan, 1], [inf, 2], [-inf, 3], [4, 5]]}
    params: {where: 2, args: {}}
  empty_parts:
    params: {where: [0, 2, 2, 6]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  uneven_parts:
    params: {where: 4}
    modes: [symbolic]
    expect: {raises: ValueError}
