title: argpartition puts the kth smallest in its place, with no larger one before it
since: "3.4"
inputs:
  x: {shape: [null, 5, 7]}
params: {kth: 2, axis: -1}
# The order within each side is undefined, so the call sorts the positions before the kth.
call: >-
  (ops.take(ops.argpartition(x, kth, axis=axis), kth, axis=axis),
  ops.sort(ops.take(ops.argpartition(x, kth, axis=axis), [0, 1], axis=axis), axis=axis))
reference: >-
  (np.take(np.argsort(x, axis), kth, axis),
  np.sort(np.take(np.argsort(x, axis), [0, 1], axis), axis))
expect: {dtype: int32}
cases:
  axes:
    matrix: {axis: [-1, 1]}
    known:
      - when: {backend: torch, mode: [eager, jit]}
        fails: values
        because: The backend casts the input to int32 first, so all values between two integers tie.
        cause: torch-argpartition-truncates-to-integers
        severity: serious
        owner: keras
  whole_numbers:
    inputs: {x: [[4, 10], [-1, 30], [5, -20], [3, 0], [2, 20]]}
    params: {axis: 0}
  flattened:
    params: {axis: None}
    modes: [eager, symbolic]
    known:
      - when: {backend: torch, mode: eager}
        fails: values
        because: The backend casts the input to int32 first, so all values between two integers tie.
        cause: torch-argpartition-truncates-to-integers
        severity: serious
        owner: keras
  is_a_permutation:
    call: ops.sort(ops.argpartition(x, 3))
    reference: np.broadcast_to(np.arange(7), x.shape)
    modes: [eager, symbolic]
    expect: {shape: [null, 5, 7]}
  several_kth:
    inputs: {x: [40, 10, 50, 30, 20]}
    call: ops.argpartition(x, (1, 3))
    modes: [eager, symbolic]
    expect: {values: [1, 4, 3, 0, 2]}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: kth must be an integer
        because: The docstring allows a sequence, but the operation refuses one.
        cause: argpartition-refuses-several-kth
        severity: serious
        owner: keras
      - when: {backend: [jax, tensorflow, torch], mode: eager}
        fails: raises
        match: tuple
        because: The docstring allows a sequence, but only the numpy backend takes one.
        cause: argpartition-refuses-several-kth
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [4, -1, 5, 3, 2]}
    modes: [eager, symbolic]
  nan_goes_last:
    inputs: {x: [nan, 2, 1]}
    call: ops.argpartition(x, 1)
    expect: {values: [2, 1, 0]}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: It is built on eager tf.argsort, which leaves NaN where it was.
        cause: tensorflow-sort-leaves-nan-in-place
        severity: edge
        owner: tensorflow
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "axes[axis=-1]", targets: [torch], modes: [eager, jit], of: "values: output 0", says: "int32", at: "0-3 6-9", gives: [3, 3, 3, 3, 3, 3, 3, 3]}
  - {case: "axes[axis=-1]", targets: [torch], modes: [eager, jit], of: "values: output 1", says: "int32", at: "0-8 10 12-19", gives: [4, 5, 4, 5, 4, 5, 4, 5, 4, 4, 4, 5, 4, 5, 4, 5, 4, 5]}
  - {case: "axes[axis=1]", targets: [torch], modes: [eager, jit], of: "values: output 0", says: "int32", at: "0-7 9 11 13", gives: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
  - {case: "axes[axis=1]", targets: [torch], modes: [eager, jit], of: "values: output 1", says: "int32", at: "0-1 3-11 13 15-17 19-22 27", gives: [2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 2, 2, 2, 2, 2, 4, 4, 4]}
  - {case: "flattened", targets: [torch], modes: [eager], of: "values: output 0", says: "int32", at: "0", gives: [47]}
  - {case: "flattened", targets: [torch], modes: [eager], of: "values: output 1", says: "int32", at: "0-1", gives: [46, 48]}
  - {case: "nan_goes_last", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "int32", at: "0-2", gives: [0, 2, 1]}
  - {case: "several_kth", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "ValueError: kth must be an integer. Received:kth = (1, 3)"}
  - {case: "several_kth", targets: [jax], modes: [eager], of: "raises", says: "TypeError: 'tuple' object cannot be interpreted as an integer"}
  - {case: "several_kth", targets: [tensorflow], modes: [eager], of: "raises", says: "TypeError: '<=' not supported between instances of 'int' and 'tuple'"}
  - {case: "several_kth", targets: [torch], modes: [eager], of: "raises", says: "TypeError: can only concatenate tuple (not \"int\") to tuple"}
