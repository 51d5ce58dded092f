title: The moments of integers are floats
inputs:
  x: {values: [1, 2], dtype: int32}
call: ops.moments(x, [0])
reference: (np.mean(x), np.var(x))
expect: {dtype: float32}
modes: [eager, symbolic]
known:
  - when: {mode: symbolic}
    fails: dtype
    because: Unlike mean and var, moments does not promote integers, so the symbolic call declares an integer mean.
    cause: moments-do-not-promote-integers
    severity: serious
    owner: keras
  - when: {backend: tensorflow, mode: eager}
    fails: [dtype, values]
    because: Unlike mean and var, moments does not promote integers, and tf.nn.moments truncates both results.
    cause: moments-do-not-promote-integers
    severity: serious
    owner: keras
  - when: {backend: torch, mode: eager}
    fails: raises
    because: Unlike mean and var, moments does not promote integers, which torch.mean refuses.
    cause: moments-do-not-promote-integers
    severity: serious
    owner: keras
  - when: {backend: numpy, mode: eager}
    fails: dtype
    because: Unlike mean and var, moments does not promote integers, so NumPy's own promotion gives float64.
    cause: moments-do-not-promote-integers
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, torch], modes: [symbolic], of: "dtype: output 0", says: "int32"}
  - {case: "default", targets: [jax, numpy, torch], modes: [symbolic], of: "dtype: output 1", says: "int32"}
  - {case: "default", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "default", targets: [numpy], modes: [eager], of: "dtype: output 1", says: "float64"}
  - {case: "default", targets: [tensorflow], modes: [eager, symbolic], of: "dtype: output 0", says: "int32"}
  - {case: "default", targets: [tensorflow], modes: [eager, symbolic], of: "dtype: output 1", says: "int32"}
  - {case: "default", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "int32", at: "0", gives: [1]}
  - {case: "default", targets: [tensorflow], modes: [eager], of: "values: output 1", says: "int32", at: "0", gives: [0]}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: Int"}
