title: vectorize applies a function of scalars, or of the axes in a signature, to whole tensors
since: "3.3"
inputs:
  x: {shape: [2, 3]}
  y: {shape: [3]}
modes: [eager]
known:
  - when: {backend: tensorflow, mode: [eager, traced, jit, grad]}
    fails: raises
    match: Not supported with `vectorize
    because: The TensorFlow mapper accepts only `in_axes=0`, and its one caller always passes a tuple.
    cause: tensorflow-vectorize-always-raises
    severity: serious
    owner: keras
cases:
  main:
    call: "ops.vectorize(lambda a: ops.sum(a) * a)(x)"
    reference: x * x
    also: [traced, jit, grad]
    expect: {shape: [2, 3], dtype: float32, grad: {x: numeric}}
  broadcasts_with_nan:
    inputs: {y: [nan, inf, 1]}
    call: "ops.vectorize(lambda a, b: a - b)(x, y)"
    reference: x - y
  signature:
    call: "ops.vectorize(lambda a, b: ops.sum(a * b), signature='(n),(n)->()')(x, y)"
    reference: x @ y
    also: [jit]
  excluded:
    call: "ops.vectorize(lambda a, b: a * ops.sum(b), excluded={1})(x, y)"
    reference: x * y.sum()
    known:
      - when: {backend: torch}
        fails: values
        because: "`vectorize_impl` overwrites `excluded` with an empty set, so the argument is mapped like the others."
        cause: torch-vectorize-ignores-excluded
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "excluded", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-5", gives: [0.7125986, -0.03672579, 0.4066908, -0.3704418, -0.1572676, 0.5485148]}
  - {case: "main", targets: [tensorflow], modes: [eager, grad, jit, traced], of: "raises", says: "ValueError: Not supported with `vectorize()` with the TensorFlow backend."}
  - {case: "main", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "ValueError: Not supported with `vectorize()` with the TensorFlow backend."}
  - {case: "signature", targets: [tensorflow], modes: [eager, jit], of: "raises", says: "ValueError: Not supported with `vectorize()` with the TensorFlow backend."}
  - {case: ["broadcasts_with_nan", "excluded"], targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Not supported with `vectorize()` with the TensorFlow backend."}
