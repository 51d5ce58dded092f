title: nan_to_num replaces NaN and the infinities, and leaves finite values alone
inputs:
  x: {values: [[nan, inf, -inf], [-2.5, 0, 3e38]], shape: [null, 3]}
params: {args: {}}
call: ops.nan_to_num(x, **args)
reference: np.nan_to_num(x.astype(np.float32), **args)
cases:
  values:
    expect: {shape: [null, 3], dtype: float32}
  replacements:
    params: {args: {nan: 7, posinf: 8.5, neginf: -9}}
    also: [functional]
  zero_is_a_replacement:
    params: {args: {nan: -1, posinf: 0, neginf: 0}}
    modes: [eager]
  gradient_skips_replaced_values:
    inputs: {x: [nan, inf, -2, 3]}
    modes: [grad]
    expect: {grad: {x: [0, 0, 1, 1]}}
  largest_float16:
    inputs: {x: {values: [nan, inf, -inf, 2], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16, values: [0, 65504, -65504, 2]}
  largest_bfloat16:
    inputs: {x: {values: [nan, inf, -inf, 2], dtype: bfloat16}}
    modes: [eager, symbolic]
    expect: {dtype: bfloat16, values: [0, 3.3895e38, -3.3895e38, 2]}
  dtypes:
    matrix: {dtype: [int32, bool]}
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    reference: x
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
