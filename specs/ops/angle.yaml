title: angle is the argument of a complex number, and 0 or pi for a real one
since: "3.10"
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.angle(x)
reference: np.angle(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32}
  edges:
    inputs: {x: [-inf, -2, 0, 2, inf]}
  nan:
    inputs: {x: [nan, -1]}
  complex:
    inputs: {x: {values: [1+3j, -2+5j, -4-3j, 3-2j, 2j, -1, 0], dtype: complex64}}
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.angle(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
