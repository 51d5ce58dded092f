title: histogram counts values in equal bins, of which the last includes its right edge
since: "3.6"
inputs:
  x: [0, 0.3, 1.1, 1.2, 2.7, 4.9, 5, 3.3]
params: {args: {}}
call: ops.histogram(x, **args)
reference: np.histogram(x, **args)
expect: {dtype: float32}
cases:
  ten_bins_over_the_data: {}
  bins_and_range:
    params: {args: {bins: 3, range: (1, 4)}}
  on_the_edges:
    inputs: {x: [0, 1, 1, 2, 3, 4]}
    params: {args: {bins: 4}}
    modes: [eager, symbolic]
  constant:
    inputs: {x: [2, 2, 2]}
    params: {args: {bins: 3}}
    modes: [eager, symbolic]
  integers:
    inputs: {x: {values: [0, 1, 1, 3], dtype: int32}}
    params: {args: {bins: 2}}
    modes: [eager, symbolic]
  nan_is_in_no_bin:
    inputs: {x: [nan, 1.5, inf, 3.5, 3]}
    params: {args: {bins: 2, range: (0, 4)}}
    modes: [eager, symbolic]
  refusals:
    matrix:
      args: [{bins: -1}, {range: (4, 1)}]
    modes: [eager, symbolic]
    expect: {raises: ValueError}
