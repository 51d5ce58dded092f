title: logsumexp is the logarithm of the sum of exponentials, without overflow
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.logsumexp(x, **args)
reference: scipy.special.logsumexp(x * 1.0, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  large:
    inputs: {x: [[1000, 1001], [-1000, -1001]]}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [[-inf, -inf], [-inf, 2], [inf, 1], [nan, 1]]}
    params: {args: {axis: 1}}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
