title: select takes from the first choice whose condition holds, or else the default
since: "3.3"
inputs:
  p: {values: [[True, True, False], [False, False, False]], shape: [null, 3]}
  q: {values: [[True, False, True], [False, True, False]], shape: [null, 3]}
  a: {shape: [null, 3]}
  b: {shape: [null, 3]}
params: {args: {}}
call: ops.select([p, q], [a, b], **args)
reference: np.select([p, q], [a, b], **args)
cases:
  first_match_wins:
    expect: {shape: [null, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  default:
    params: {args: {default: 7.5}}
    expect: {dtype: float32}
  only_the_chosen_nan_shows:
    inputs:
      a: {values: [[nan, 1, nan], [nan, nan, nan]], shape: [null, 3]}
      b: {values: [[nan, nan, inf], [nan, 2, nan]], shape: [null, 3]}
  broadcasts:
    inputs: {a: {shape: [3]}, b: {shape: [4, 1, 1]}}
    modes: [eager, symbolic]
    expect: {shape: [4, null, 3]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  lists_of_different_lengths:
    call: ops.select([p, q], [a])
    modes: [eager]
    expect: {raises: {type: ValueError, match: "length equal|same length"}}
