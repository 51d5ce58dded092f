title: silu and swish are x * sigmoid(x)
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.silu(x)
reference: x * scipy.special.expit(x)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-200, -20, 20, 200, inf, nan]}
  tail:
    inputs: {x: [-20, -30, -60]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  swish:
    call: ops.swish(x)
    modes: [eager, symbolic]

  integers:
    inputs: {x: {values: [-3, 0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
    known:
      - activation_declares_integer_output
      - {rule: activation_refuses_integers, when: {backend: [jax, tensorflow, torch]}}
      - activation_widens_integers_on_numpy
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "integers", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "int32"}
  - {case: "integers", targets: [jax], modes: [eager], of: "raises", says: "TypeError: logistic does not accept dtype int32. Accepted dtypes are subtypes of floating, complexfloating."}
  - {case: "integers", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "integers", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of int32 is not in the list of allowed values: bfloat16, half, float, double, complex64, complex128"}
  - {case: "integers", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: \"silu_cpu\" not implemented for 'Int'"}
