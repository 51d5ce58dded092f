title: inner sums products over the last axis of both operands
since: "3.7"
inputs:
  a: {shape: [null, 3]}
  b: {shape: [5, 4, 3]}
call: ops.inner(a, b)
reference: np.inner(a, b)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 5, 4], grad: {a: numeric, b: numeric}}
    known:
      - when: {backend: tensorflow, mode: [jit, grad]}
        fails: raises
        match: Dimensions must be equal
        because: The backend also traces its branch for scalars, an elementwise product that fails unless the shapes broadcast.
        cause: tensorflow-inner-traces-scalar-branch
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: traced}
        fails: shape
        because: The backend chooses between a product and a contraction with tf.cond, whose result keeps only the sizes that both share.
        cause: tensorflow-inner-traces-scalar-branch
        severity: serious
        owner: keras
  square:
    inputs: {a: {shape: [3, 3]}, b: {shape: [3, 3]}}
  vectors:
    inputs: {a: {shape: [3]}, b: {shape: [3]}}
    modes: [eager, symbolic]
  scalar:
    inputs: {a: 3}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {a: [[1, 0, 1], [0, 1, 0]], b: [1, 0, 1]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  integers_are_exact:
    inputs: {a: {values: [4097, 0], dtype: int32}, b: {values: [4097, 1], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
    known:
      - multiplies_integers_as_floats
  nan_and_infinities:
    inputs: {a: [[nan, 1], [inf, 1], [2, 3]], b: [[0, 1], [1, 1]]}
    known:
      - when: {backend: tensorflow, mode: [traced, jit]}
        fails: raises
        match: Dimensions must be equal
        because: The backend also traces its branch for scalars, an elementwise product that fails unless the shapes broadcast.
        cause: tensorflow-inner-traces-scalar-branch
        severity: serious
        owner: keras
  sizes_differ:
    inputs: {b: {shape: [4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "contracting dimensions|last dimension|not aligned|size-incompatible"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "integers_are_exact", targets: [tensorflow, torch], modes: [eager], of: "values: output 0", says: "int32", at: "0", gives: [16785408]}
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [jit], of: "raises", says: "ValueError: Dimensions must be equal, but are 3 and 2 for '{{node cond/mul}} = Mul[T=DT_FLOAT](cond/mul/arguments, cond/mul/arguments)' with input shapes: [3,2], [2,2]."}
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [traced], of: "raises", says: "ValueError: Dimensions must be equal, but are 3 and 2 for '{{node cond/mul}} = Mul[T=DT_FLOAT](cond/mul/Placeholder, cond/mul/Placeholder)' with input shapes: [3,2], [2,2]."}
  - {case: "unknown_batch", targets: [tensorflow], modes: [grad, jit], of: "raises", says: "ValueError: Dimensions must be equal, but are 2 and 4 for '{{node cond/mul}} = Mul[T=DT_FLOAT](cond/mul/arguments, cond/mul/arguments)' with input shapes: [2,3], [5,4,3]."}
  - {case: "unknown_batch", targets: [tensorflow], modes: [traced], of: "shape: output 0", says: "float32 [null, null, null]"}
