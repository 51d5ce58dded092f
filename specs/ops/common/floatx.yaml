title: An op that makes floats out of integers or out of nothing makes them in floatx
config: {floatx: float16}
expect: {dtype: float16}
modes: [eager]
cases:
  bartlett:
    matrix: {n: [1, 2, 5]}
    call: ops.bartlett(n)
    reference: np.bartlett(n)
  blackman:
    matrix: {n: [1, 2, 5]}
    call: ops.blackman(n)
    reference: np.blackman(n)
  hamming:
    matrix: {n: [1, 2, 5]}
    call: ops.hamming(n)
    reference: np.hamming(n)
  hanning:
    matrix: {n: [1, 2, 5]}
    call: ops.hanning(n)
    reference: np.hanning(n)
  kaiser:
    matrix: {n: [1, 2, 5]}
    call: ops.kaiser(n, 2.0)
    reference: np.kaiser(n, 2.0)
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
  logspace:
    call: ops.logspace(0, 1, 3)
    reference: np.logspace(0, 1, 3)
  geomspace:
    call: ops.geomspace(1, 4, 3)
    reference: np.geomspace(1, 4, 3)
  array:
    call: ops.array([0.5])
    reference: np.array([0.5])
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
