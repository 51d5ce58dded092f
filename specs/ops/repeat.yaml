title: repeat puts the copies of each element right after it
inputs:
  x: {shape: [null, 3, 4]}
params: {repeats: 2, args: {axis: -2}}
call: ops.repeat(x, repeats, **args)
reference: np.repeat(x, repeats, **args)
cases:
  main:
    expect: {shape: [null, 6, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  count_per_element:
    params: {repeats: [2, 0, 3]}
    expect: {shape: [null, 5, 4]}
  flattens_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {repeats: 3, args: {}}
  no_copies:
    params: {repeats: 0}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  wrong_number_of_counts:
    params: {repeats: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|compatible|same size"}}
