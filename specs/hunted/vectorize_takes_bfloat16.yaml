title: vectorize maps a function over a bfloat16 tensor
since: "3.3"
inputs:
  x: {values: [1, 2, 3], dtype: bfloat16}
call: "ops.vectorize(lambda a: ops.sum(a) * a)(x)"
reference: x * x
modes: [eager]
known:
  - when: {backend: numpy}
    fails: raises
    because: np.vectorize remembers the dtype of a result by its one-letter code, and cannot read that of bfloat16 back.
    cause: numpy-vectorize-refuses-bfloat16
    severity: edge
    owner: numpy
  - when: {backend: tensorflow}
    fails: raises
    because: The TensorFlow mapper accepts only `in_axes=0`, and its one caller always passes a tuple.
    cause: tensorflow-vectorize-always-raises
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy], modes: [eager], of: "raises", says: "TypeError: data type 'E' not understood"}
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Not supported with `vectorize()` with the TensorFlow backend."}
