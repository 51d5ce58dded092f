title: sparse_categorical_crossentropy is minus the log of the probability of the labelled class
inputs:
  y: {values: [[1, 3, 0], [2, 1, 3]], shape: [null, 3], dtype: int32}
  p: {shape: [null, 3, 4], range: [0.1, 0.9]}
params: {args: {}}
call: ops.sparse_categorical_crossentropy(y, p, **args)
reference: ref.losses.sparse(y, p, **args)
cases:
  values:
    matrix:
      args: [{}, {from_logits: True}]
    expect: {shape: [null, 3], dtype: float32, grad: {p: numeric}}
  axis:
    inputs: {y: {values: [[1, 2, 0, 2], [2, 1, 0, 0]], shape: [null, 4], dtype: int32}}
    params: {args: {axis: 1}}
    known:
      - when: {backend: [jax, tensorflow, numpy], mode: [eager, traced, jit]}
        fails: raises
        match: up until the last dimension|Only axis=-1
        because: Only torch honours an axis other than the last.
        cause: sparse-crossentropy-refuses-class-axis
        severity: serious
        owner: keras
  labels_with_a_last_axis_of_one:
    inputs: {y: {shape: [null, 3, 1], dtype: int32, range: [0, 3]}}
    modes: [eager, symbolic]
  extreme_logits_and_nan:
    inputs: {y: {values: [0, 0, 0], dtype: int32}, p: [[-200, 100], [200, -100], [nan, 1]]}
    params: {args: {from_logits: True}}
  ruled_out_class:
    inputs: {y: {values: [0], dtype: int32}, p: [[1, -inf, 1]]}
    params: {args: {from_logits: True}}
    reference: np.log([2])
    modes: [eager]
    known:
      - when: {backend: [jax, numpy]}
        fails: values
        because: The log probabilities are multiplied by a one-hot tensor, and 0 * -inf is NaN.
        cause: sparse-crossentropy-of-ruled-out-class-is-nan
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
    known:
      - when: {backend: [jax, numpy], mode: eager}
        fails: dtype
        because: The labels become a float32 one-hot tensor, which widens half-precision predictions.
        cause: sparse-crossentropy-widens-half-precision
        severity: edge
        owner: keras
  shapes_must_match:
    inputs: {y: {shape: [null, 2], dtype: int32, range: [0, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "axis", targets: [jax], modes: [eager, jit], of: "raises", says: "ValueError: Arguments `target` and `output` must have the same shape up until the last dimension: target.shape=(2, 4), output.shape=(2, 3, 4)"}
  - {case: "axis", targets: [jax], modes: [traced], of: "raises", says: "ValueError: Arguments `target` and `output` must have the same shape up until the last dimension: target.shape=(dynamic_dimension, 4), output.shape=(dynamic_dimension, 3, 4)"}
  - {case: "axis", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: Arguments `target` and `output` must have the same shape up until the last dimension: target.shape=(2, 4), output.shape=(2, 3, 4)"}
  - {case: "axis", targets: [numpy], modes: [traced], of: "raises", says: "ValueError: Arguments `target` and `output` must have the same shape up until the last dimension: target.shape=(83, 4), output.shape=(83, 3, 4)"}
  - {case: "axis", targets: [tensorflow], modes: [eager, jit, traced], of: "raises", says: "ValueError: Only axis=-1 is currently supported. Received: axis=1"}
  - {case: "ruled_out_class", targets: [jax, numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [nan]}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]"], targets: [jax, numpy], modes: [eager], of: "dtype: output 0", says: "float32"}
