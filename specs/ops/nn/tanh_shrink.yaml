title: tanh_shrink is x - tanh(x)
since: "3.7"
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.tanh_shrink(x)
reference: x - np.tanh(x)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -100, 1e-3, 100, inf, nan]}
  integers:
    inputs: {x: {values: [-3, 0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
    known:
      - activation_declares_integer_output
      - {rule: activation_refuses_integers, when: {backend: tensorflow}}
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
  - {case: "integers", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "integers", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of int32 is not in the list of allowed values: bfloat16, half, float, double, complex64, complex128"}
