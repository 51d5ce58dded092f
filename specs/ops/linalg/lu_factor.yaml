title: lu_factor packs L and U into one matrix, and gives the row swaps
since: "3.1"
inputs:
  x: [[1, 2, 0], [2, 1, 5], [4, -1, 3]]
call: ops.linalg.lu_factor(x)
cases:
  factors:
    call: ops.linalg.lu_factor(x)[0]
    reference: scipy.linalg.lu_factor(x)[0]
    expect: {dtype: float32, grad: {x: numeric}}
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: raises
        match: unsupported operations
        because: TensorFlow has no XLA kernel for Lu.
        cause: tensorflow-lu-does-not-compile
        severity: serious
        owner: tensorflow
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        match: no entry for
        because: TensorFlow defines no gradient for Lu.
        cause: tensorflow-lu-has-no-gradient
        severity: serious
        owner: tensorflow
  pivots:
    call: ops.linalg.lu_factor(x)[1]
    reference: scipy.linalg.lu_factor(x)[1]
    expect: {dtype: int32}
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: raises
        match: unsupported operations
        because: TensorFlow has no XLA kernel for Lu.
        cause: tensorflow-lu-does-not-compile
        severity: serious
        owner: tensorflow
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: The backend returns a permutation of the rows, where the others return LAPACK's sequence of swaps.
        cause: tensorflow-lu-factor-gives-permutation
        severity: serious
        owner: keras
  unknown_batch:
    inputs: {x: {values: [[[4, 1], [2, 3]], [[5, -2], [1, 3]], [[2, 0], [1, 1]]], shape: [null, 2, 2]}}
    modes: [eager, symbolic]
    expect:
      outputs:
        - {shape: [null, 2, 2], values: [[[4, 1], [0.5, 2.5]], [[5, -2], [0.2, 3.4]], [[2, 0], [0.5, 1]]]}
        - {shape: [null, 2], values: [[0, 1], [0, 1], [0, 1]]}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        match: expects a 1D vector
        because: The backend passes batched pivots to tf.math.invert_permutation, which takes one vector.
        cause: tensorflow-lu-factor-refuses-batch
        severity: serious
        owner: keras
  nan:
    inputs: {x: [[4, nan], [2, 3]]}
    call: ops.linalg.lu_factor(x)[0]
    modes: [eager, symbolic]
    expect: {values: [[4, nan], [0.5, nan]]}
    known:
      - when: {backend: numpy, mode: eager}
        fails: raises
        match: infs or NaNs
        because: The backend calls SciPy with its default `check_finite`, which refuses NaN.
        cause: numpy-linalg-refuses-nan
        severity: edge
        owner: keras
  vector:
    inputs: {x: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "factors", targets: [tensorflow], modes: [grad], of: "raises", says: "LookupError: gradient registry has no entry for: Lu"}
  - {case: "factors", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "LookupError: gradient registry has no entry for: Lu"}
  - {case: "nan", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: array must not contain infs or NaNs"}
  - {case: "pivots", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "int32", at: "0 2", gives: [1, 0]}
  - {case: "unknown_batch", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__InvertPermutation_device_/job:localhost/replica:0/task:0/device:CPU:0}} invert_permutation expects a 1D vector. [Op:InvertPermutation] name:"}
  - {case: ["factors", "pivots"], targets: [tensorflow], modes: [jit], of: "raises", says: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_run[_XlaMustCompile=true,config_proto=,executor_type=] on XLA_CPU_JIT: Lu (No registered 'Lu' OpKernel for XLA_CPU_JIT devices compatible with node {{node Lu}}){{node Lu}}"}
