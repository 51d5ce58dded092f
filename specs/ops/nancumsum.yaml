title: nancumsum gives running sums, and takes NaN for zero
since: "3.14"
inputs:
  x:
    values: [[[3, nan, 1, 8], [nan, 2, 7, -4], [5, 6, nan, 0.5]], [[-2, 9, 4, nan], [1.5, -3, nan, 2.5], [nan, -1, -6, 3.5]]]
    shape: [null, 3, 4]
params: {args: {}}
call: ops.nancumsum(x, **args)
reference: np.nancumsum(x, **args)
expect: {dtype: float32}
cases:
  flattened:
    expect: {shape: [null]}
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 3, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 3]}}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    expect: {dtype: int32 if dtype == bool else dtype}
  nan_in_bfloat16:
    inputs: {x: {values: [3, nan, 1, 4], dtype: bfloat16}}
    modes: [eager, symbolic]
    expect: {dtype: bfloat16}
    known:
      - numpy_keeps_nan_in_bfloat16
  dtype_argument:
    inputs: {x: {values: [2000000000, 2000000000], dtype: int32}}
    params: {args: {dtype: float32}}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [[1, nan, 2], [inf, 1, -inf], [inf, 0, 2], [nan, nan, nan]]}
    params: {args: {axis: 1}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|in the range"}}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: nothing was raised
        because: The symbolic call does not check the axis, as that of cumsum does.
        cause: symbolic-nancumsum-and-nancumprod-accept-any-axis
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "axis_out_of_range", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape [null, 3, 4]"}
  - {case: "axis_out_of_range", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 [null, 3, 4]"}
  - {case: "nan_in_bfloat16", targets: [numpy], modes: [eager], of: "values: output 0", says: "bfloat16", at: "1-3", gives: [nan, nan, nan]}
