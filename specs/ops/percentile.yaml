title: percentile interpolates between the sorted elements, as `method` says
since: "3.15"
inputs:
  x: {shape: [null, 3, 4]}
params: {q: 30, args: {}}
call: ops.percentile(x, q, **args)
reference: np.percentile(x * 1.0, q, **args)
expect: {dtype: float32}
cases:
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  several_levels:
    params: {q: [0, 90, 30, 100], args: {axis: (0, -1), keepdims: True}}
  methods:
    matrix: {method: [lower, higher, midpoint, nearest]}
    params: {q: [30, 90]}
    call: ops.percentile(x, q, axis=-1, method=method)
    reference: np.percentile(x, q, axis=-1, method=method)
    modes: [eager, symbolic]
  flattened:
    params: {args: {method: higher, keepdims: True}}
  list_of_one_level:
    params: {q: [30]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [2, 3]}}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan:
    inputs: {x: [[1, 2, 3, 4, nan], [nan, 4, 3, 2, 1], [5, 1, 4, 2, 3]]}
    params: {args: {axis: 1}}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
