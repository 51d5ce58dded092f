title: exp2 raises 2 to each element
since: "3.7"
inputs:
  x: {shape: [null, 5], range: [-6, 6]}
call: ops.exp2(x)
reference: np.exp2(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -200, 0, 10, 127, 129, inf, nan]}
  small_results:
    inputs: {x: [-20, -50.5, -120]}
    modes: [eager]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.exp2(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
