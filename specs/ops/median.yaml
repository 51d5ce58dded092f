title: median gives the middle element, or the mean of the middle two
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.median(x, **args)
reference: np.median(x * 1.0, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: shape
        because: If any size is unknown, the backend reshapes to sizes computed at run time, and so loses the known ones too.
        cause: tensorflow-quantile-loses-known-sizes
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan:
    inputs: {x: [[nan, 1, 2, 3, 4], [5, 1, 2, 3, nan], [5, 1, 4, 2, 3]]}
    params: {args: {axis: 1}}
  infinities:
    inputs: {x: [[inf, -inf, 1], [inf, 2, 1]]}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: The backend gives the middle element's lower neighbour a weight of zero, and zero times infinity is NaN.
        cause: tensorflow-median-of-infinities-is-nan
        severity: edge
        owner: keras
  keepdims_without_axis:
    params: {args: {keepdims: True}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "infinities", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [nan]}
  - {case: "unknown_batch", targets: [tensorflow], modes: [traced], of: "shape: output 0", says: "float32 [null, null]"}
