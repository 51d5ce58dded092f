title: associative_scan combines every prefix of an axis, in order
since: "3.5"
inputs:
  x: {shape: [null, 5, 3]}
call: ops.associative_scan(ops.add, x, axis=1)
reference: np.cumsum(x, axis=1)
expect: {dtype: float32}
cases:
  main:
    expect: {shape: [null, 5, 3], grad: {x: numeric}}
    known:
      - when: {backend: numpy, mode: [eager, traced]}
        fails: dtype
        match: float64
        because: The halves are interleaved in an array of zeros made without a dtype.
        cause: associative-scan-loses-dtype
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: [traced, jit, grad]}
        fails: raises
        match: unknown rank|Cannot concatenate arrays
        because: From four elements on, the halves are interleaved by a `tf.cond` whose unused branch has shapes that do not fit.
        cause: tensorflow-associative-scan-does-not-trace
        severity: serious
        owner: keras
  reverse:
    call: ops.associative_scan(ops.add, x, reverse=True, axis=1)
    reference: np.cumsum(x[:, ::-1], axis=1)[:, ::-1]
    modes: [eager, symbolic]
    known:
      - when: {backend: numpy, mode: eager}
        fails: dtype
        match: float64
        because: The halves are interleaved in an array of zeros made without a dtype.
        cause: associative-scan-loses-dtype
        severity: serious
        owner: keras
  negative_axis:
    call: ops.associative_scan(ops.add, x, axis=-1)
    reference: np.cumsum(x, axis=-1)
    known:
      - when: {backend: numpy, mode: [eager, traced]}
        fails: dtype
        match: float64
        because: The halves are interleaved in an array of zeros made without a dtype.
        cause: associative-scan-loses-dtype
        severity: serious
        owner: keras
  operands_keep_their_order:
    inputs: {x: {shape: [4, 2, 2]}}
    call: ops.associative_scan(ops.matmul, x)
    reference: np.stack([x[0], x[0] @ x[1], x[0] @ x[1] @ x[2], x[0] @ x[1] @ x[2] @ x[3]])
    modes: [eager, symbolic]
    known:
      - when: {backend: numpy, mode: eager}
        fails: dtype
        match: float64
        because: The halves are interleaved in an array of zeros made without a dtype.
        cause: associative-scan-loses-dtype
        severity: serious
        owner: keras
  nested_with_nan:
    inputs: {x: [1, inf, nan, 2], y: [2, 3, -1, 4]}
    call: "ops.associative_scan(lambda a, b: (a[0] + b[0], a[1] * b[1]), (x, y))"
    reference: (np.cumsum(x), np.cumprod(y))
    modes: [eager, symbolic]
    known:
      - when: {backend: numpy, mode: eager}
        fails: dtype
        match: float64
        because: The halves are interleaved in an array of zeros made without a dtype.
        cause: associative-scan-loses-dtype
        severity: serious
        owner: keras
  one_element:
    inputs: {x: {shape: [2, 1, 3]}}
    modes: [eager, symbolic]
  integers:
    inputs: {x: {shape: [2, 4], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
    known:
      - when: {backend: [torch, numpy], mode: eager}
        fails: dtype
        because: The halves are interleaved in an array of zeros made without a dtype.
        cause: associative-scan-loses-dtype
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "integers", targets: [torch], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: "main", targets: [tensorflow], modes: [grad, jit], of: "raises", says: "InvalidArgumentError: Cannot concatenate arrays that differ in dimensions other than the one being concatenated. Dimension 1 in both shapes must be equal (or compatible): f32[2,3,1,3] vs f32[2,2,1,3]."}
  - {case: "main", targets: [tensorflow], modes: [traced], of: "raises", says: "ValueError: Tensors with unknown rank are not supported. Received a tensor with shape: <unknown>. This commonly happens with `tf.numpy_function` or `tf.py_function` in a `tf.data` pipeline, which discard static shape information. Specify the shape explicitly, e.g. with  ..."}
  - {case: "nested_with_nan", targets: [numpy], modes: [eager], of: "dtype: output 1", says: "float64"}
  - {case: ["integers", "nested_with_nan", "operands_keep_their_order", "reverse"], targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: ["main", "negative_axis"], targets: [numpy], modes: [eager, traced], of: "dtype: output 0", says: "float64"}
