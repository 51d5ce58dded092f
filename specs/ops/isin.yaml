title: isin tests whether each element of the first tensor occurs in the second
since: "3.12"
inputs:
  a: {values: [[1, 2, 3], [4, 2, -1]], shape: [null, 3], dtype: int32}
  b: {values: [[2, 2], [-1, 7]], dtype: int32}
params: {args: {}}
call: ops.isin(a, b, **args)
reference: np.isin(a, b, **args)
expect: {dtype: bool}
cases:
  membership:
    matrix: {args: [{}, {invert: True}]}
    expect: {shape: [null, 3]}
    known:
      - &no_graph
        when: {backend: tensorflow, mode: [traced, jit]}
        fails: raises
        match: as a Python `bool`
        because: The backend tests `tf.size(x1) == 0` with a Python `if`, which no graph allows.
        cause: tensorflow-isin-does-not-trace
        severity: serious
        owner: keras
  assume_unique:
    inputs: {a: [1, 2, 3], b: [3, 5, 1, 0]}
    params: {args: {assume_unique: True}}
    known:
      - *no_graph
  nan_is_in_nothing:
    inputs: {a: [nan, inf, -inf, -0.0], b: [nan, inf, 0.0]}
    known:
      - *no_graph
  dtypes:
    matrix: {dtype: [float16, bfloat16, bool]}
    inputs: {a: [0, 1, 0], b: [1, 1]}
    modes: [eager, symbolic]
  empty_set:
    matrix: {invert: [False, True]}
    inputs: {b: {shape: [0], dtype: int32}}
    call: ops.isin(a, b, invert=invert)
    reference: np.full(a.shape, invert)
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager, invert: True}
        fails: values
        because: For an empty set the backend returns all False before it applies `invert`.
        cause: tensorflow-isin-ignores-invert-for-empty-set
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "empty_set[invert=True]", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "bool", at: "0-5", gives: [false, false, false, false, false, false]}
  - {case: ["assume_unique", "membership[args={'invert': True}]", "membership[args={}]", "nan_is_in_nothing"], targets: [tensorflow], modes: [jit, traced], of: "raises", says: "OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed. You can attempt the following resolutions to the problem: If you are running in Graph mode, use Eager execution mode or decorate this function with @tf.function. If you are u ..."}
