title: nanquantile interpolates between the sorted elements that are not NaN, as `method` says
since: "3.14"
inputs:
  x:
    values: [[[3, nan, 1, 8], [nan, 2, 7, -4], [5, 6, -5, 0.5]], [[-2, 9, 4, nan], [1.5, -3, 10, 2.5], [nan, -1, -6, 3.5]]]
    shape: [null, 3, 4]
params: {q: 0.3, args: {}}
call: ops.nanquantile(x, q, **args)
reference: np.nanquantile(x * 1.0, q, **args)
expect: {dtype: float32}
cases:
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  several_levels:
    params: {q: [0, 0.9, 0.3, 1], args: {axis: (0, -1), keepdims: True}}
  methods:
    matrix: {method: [lower, higher, midpoint, nearest]}
    params: {q: [0.3, 0.9]}
    call: ops.nanquantile(x, q, axis=-1, method=method)
    reference: np.nanquantile(x, q, axis=-1, method=method)
    modes: [eager, symbolic]
  flattened:
    params: {args: {method: higher, keepdims: True}}
  list_of_one_level:
    params: {q: [0.3]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [2, 3]}}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_in_bfloat16:
    inputs: {x: {values: [3, nan, 1, 4], dtype: bfloat16}}
    modes: [eager, symbolic]
    expect: {dtype: bfloat16}
  all_nan:
    inputs: {x: [[nan, nan, nan], [1, nan, 2]]}
    params: {args: {axis: 1}}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
