title: UnitNorm scales each vector to a norm of 1
inputs:
  w: [[3, 0.3, -2, 0.1], [-4, 0.4, 1, 0.2], [0, -1.2, 2, -0.2]]
params: {axis: 0}
call: constraints.UnitNorm(axis=axis)(w)
reference: w / np.sqrt((w**2).sum(axis, keepdims=True))
modes: [eager]
cases:
  columns: {modes: [eager, jit], expect: {dtype: float32}}
  rows: {params: {axis: -1}}
  default: {call: constraints.UnitNorm()(w)}
  filters:
    inputs: {w: {shape: [2, 3, 3, 5]}}
    params: {axis: (0, 1, 2)}
    call: constraints.UnitNorm(list(axis))(w)
  # A vector of zeros has no direction to grow in.
  zeros_stay:
    matrix: {dtype: [float32, float16]}
    inputs: {w: [[0, 3], [0, -4]]}
    expect: {values: [[0, 0.6], [0, -0.8]], dtype: dtype}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  config:
    params: {axis: 1}
    call: constraints.UnitNorm.from_config(constraints.UnitNorm(axis).get_config())(w)
