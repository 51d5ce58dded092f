title: An op that makes floats out of integers or out of nothing makes them in floatx
config: {floatx: float16}
expect: {dtype: float16}
modes: [eager]
cases:
  bartlett:
    matrix: {n: [1, 2, 5]}
    call: ops.bartlett(n)
    reference: np.bartlett(n)
    known:
      - &windows_ignore_floatx
        when: {backend: torch}
        fails: dtype
        because: The backend returns a float32 window without a cast to floatx.
        cause: windows-ignore-floatx
        severity: edge
        owner: keras
      - {<<: *windows_ignore_floatx, when: {backend: tensorflow, n: 1}}
  blackman:
    matrix: {n: [1, 2, 5]}
    call: ops.blackman(n)
    reference: np.blackman(n)
    known:
      - {<<: *windows_ignore_floatx}
  hamming:
    matrix: {n: [1, 2, 5]}
    call: ops.hamming(n)
    reference: np.hamming(n)
    known:
      - {<<: *windows_ignore_floatx, when: {backend: [tensorflow, torch]}}
  hanning:
    matrix: {n: [1, 2, 5]}
    call: ops.hanning(n)
    reference: np.hanning(n)
    known:
      - {<<: *windows_ignore_floatx, when: {backend: [tensorflow, torch]}}
  kaiser:
    matrix: {n: [1, 2, 5]}
    call: ops.kaiser(n, 2.0)
    reference: np.kaiser(n, 2.0)
    known:
      - {<<: *windows_ignore_floatx, when: {backend: [tensorflow, torch]}}
  zeros:
    call: ops.zeros((2,))
    reference: np.zeros((2,))
  ones:
    call: ops.ones((2,))
    reference: np.ones((2,))
  full:
    call: ops.full((2,), 0.5)
    reference: np.full((2,), 0.5)
  eye:
    call: ops.eye(2)
    reference: np.eye(2)
  identity:
    call: ops.identity(2)
    reference: np.identity(2)
  tri:
    call: ops.tri(2)
    reference: np.tri(2)
  arange:
    call: ops.arange(0.0, 2.0, 0.5)
    reference: np.arange(0.0, 2.0, 0.5)
  linspace:
    call: ops.linspace(0, 1, 3)
    reference: np.linspace(0, 1, 3)
    known:
      - &jax_spaced_values_ignore_floatx
        when: {backend: jax}
        fails: dtype
        because: Without a dtype, the backend leaves the choice to JAX, which takes float32.
        cause: jax-spaced-values-ignore-floatx
        severity: edge
        owner: keras
  logspace:
    call: ops.logspace(0, 1, 3)
    reference: np.logspace(0, 1, 3)
    known:
      - {<<: *jax_spaced_values_ignore_floatx}
  geomspace:
    call: ops.geomspace(1, 4, 3)
    reference: np.geomspace(1, 4, 3)
    known:
      - {<<: *jax_spaced_values_ignore_floatx}
  array:
    call: ops.array([0.5])
    reference: np.array([0.5])
    known:
      - when: {backend: [jax, tensorflow]}
        fails: dtype
        because: Without a dtype, the backend leaves Python floats to its framework, which makes them float32.
        cause: python-floats-ignore-floatx
        severity: edge
        owner: keras
  sin:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.sin(x)
    reference: np.sin(x)
    modes: [eager, symbolic]
  exp:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.exp(x)
    reference: np.exp(x)
    modes: [eager, symbolic]
  log:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.log(x)
    reference: np.log(x)
    modes: [eager, symbolic]
  sqrt:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.sqrt(x)
    reference: np.sqrt(x)
    modes: [eager, symbolic]
  tanh:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.tanh(x)
    reference: np.tanh(x)
    modes: [eager, symbolic]
  cbrt:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.cbrt(x)
    reference: np.cbrt(x)
    modes: [eager, symbolic]
  deg2rad:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.deg2rad(x)
    reference: np.deg2rad(x)
    modes: [eager, symbolic]
  erf:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.erf(x)
    reference: scipy.special.erf(x)
    modes: [eager, symbolic]
  mean:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.mean(x)
    reference: np.mean(x)
    modes: [eager, symbolic]
  median:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.median(x)
    reference: np.median(x)
    modes: [eager, symbolic]
  std:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.std(x)
    reference: np.std(x)
    modes: [eager, symbolic]
  var:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.var(x)
    reference: np.var(x)
    modes: [eager, symbolic]
  average:
    inputs: {x: {values: [1, 2, 4], dtype: int32}}
    call: ops.average(x)
    reference: np.average(x)
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "array", targets: [jax, tensorflow], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: ["bartlett[n=1]", "hamming[n=1]", "hamming[n=2]", "hamming[n=5]", "hanning[n=1]", "hanning[n=2]", "hanning[n=5]", "kaiser[n=1]", "kaiser[n=2]", "kaiser[n=5]"], targets: [tensorflow, torch], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: ["bartlett[n=2]", "bartlett[n=5]", "blackman[n=1]", "blackman[n=2]", "blackman[n=5]"], targets: [torch], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: ["geomspace", "linspace", "logspace"], targets: [jax], modes: [eager], of: "dtype: output 0", says: "float32"}
