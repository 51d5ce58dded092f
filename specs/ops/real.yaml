title: real takes the real part, as a real dtype
inputs:
  x: {values: [[3+4j, -1+0.5j, -2j], [5, 0, -6-7j]], shape: [null, 3], dtype: complex64}
call: ops.real(x)
reference: np.real(x)
cases:
  values:
    expect: {shape: [null, 3], dtype: float32}
  real_input:
    inputs: {x: [-inf, -2, 0.5, nan]}
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
