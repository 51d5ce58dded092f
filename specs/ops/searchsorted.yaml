title: searchsorted gives the places at which values keep a sequence sorted
since: "3.5"
inputs:
  sequence: [1, 2, 2, 2, 5]
  x: [0, 2, 3, 5, 9, 1]
params: {args: {}}
call: ops.searchsorted(sequence, x, **args)
reference: np.searchsorted(sequence, x, **args)
expect: {dtype: int32}
cases:
  sides:
    matrix:
      args: [{}, {side: right}]
  unknown_batch:
    inputs: {x: {values: [[0, 2, 3], [5, 9, 1]], shape: [null, 3]}}
    expect: {shape: [null, 3]}
  unknown_length:
    inputs: {sequence: {values: [1, 2, 5], shape: [null]}}
    modes: [eager, symbolic]
    known:
      - when: {mode: symbolic}
        fails: dtype
        because: The symbolic call picks int64 when the length is unknown, though the eager call gives int32.
        cause: symbolic-searchsorted-says-int64
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
  fractions_among_integers:
    inputs: {sequence: {values: [1, 2, 3], dtype: int32}, x: [1.5, 2.5]}
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        match: expected to be a int32 tensor
        because: The backend does not promote its operands to one dtype.
        cause: tensorflow-searchsorted-does-not-promote
        severity: serious
        owner: keras
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf]}
    known:
      - when: {backend: tensorflow, mode: [eager, jit]}
        fails: values
        because: tf.searchsorted finds no element less than NaN, so it puts NaN first, where sorting puts it last.
        cause: tensorflow-searchsorted-puts-nan-first
        severity: edge
        owner: tensorflow
  sequence_with_two_axes:
    inputs: {sequence: [[1, 2], [3, 4]]}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "fractions_among_integers", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute LowerBound as input #1(zero-based) was expected to be a int32 tensor but is a float tensor [Op:LowerBound]"}
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [eager, jit], of: "values: output 0", says: "int32", at: "0", gives: [0]}
  - {case: "unknown_length", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "int64"}
