title: vsplit cuts a tensor along its first axis
since: "3.14"
inputs:
  x: {shape: [6, null, 4]}
params: {where: [1, 4]}
call: ops.vsplit(x, where)
reference: np.vsplit(x, where)
cases:
  main:
    expect:
      dtype: float32
      outputs: [{shape: [1, null, 4]}, {shape: [3, null, 4]}, {shape: [2, null, 4]}]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  equal_parts_with_nan:
    inputs: {x: [[nan, 1], [inf, 2], [-inf, 3], [4, 5]]}
    params: {where: 2}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
