title: var gives the population variance, which divides by the count
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.var(x, **args)
reference: np.var(x, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_and_infinities:
    inputs: {x: [[inf, -inf, 1], [inf, 2, 1], [nan, 1, 2], [3, 1, 2]]}
    params: {args: {axis: 1}}
  one_element:
    inputs: {x: [[3], [5]]}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
  large_mean:
    inputs: {x: [10001, 10002, 10003]}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
    except: [axis_is_looked_up_unchecked]
