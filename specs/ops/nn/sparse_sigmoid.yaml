title: sparse_sigmoid rises in a straight line from 0 at -1 to 1 at 1
since: "3.10"
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.sparse_sigmoid(x)
reference: np.clip((x + 1) / 2, 0, 1)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1, 1, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
