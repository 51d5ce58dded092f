title: mean averages along the given axes
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.mean(x, **args)
reference: np.mean(x, **args)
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
  sum_beyond_the_dtype:
    inputs: {x: {values: [60000, 60000, 60000], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  sum_beyond_int32:
    inputs: {x: {values: [2000000000, 2000000000], dtype: int32}}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
    except: [axis_is_looked_up_unchecked]
