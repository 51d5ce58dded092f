title: hard_sigmoid rises in a straight line from 0 at -3 to 1 at 3
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.hard_sigmoid(x)
# The definition is that of activations.hard_sigmoid, which calls this op. The op's own docstring
# still gives the slope of Keras 2, 0.2, which no backend uses.
reference: np.clip(x / 6 + 0.5, 0, 1)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -3, -2.5, 2.5, 3, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
