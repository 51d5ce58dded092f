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
    known:
      - when: {backend: torch}
        fails: raises
        match: nothing was raised
        because: The backend zips the two lists, and so ignores the extra condition.
        cause: torch-select-accepts-unequal-lists
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "lists_of_different_lengths", targets: [torch], modes: [eager], of: "raises", says: "float32 of shape [2, 3]"}
  - {case: "lists_of_different_lengths", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [2, 3]", gives: [0.9760776, -0.8784248, 0, 0, 0, 0]}
