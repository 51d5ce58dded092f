title: MaxNorm scales down the vectors that are longer than max_value, and leaves the others
inputs:
  w: [[3, 0.3, -2, 0], [-4, 0.4, 1, 0], [0, -1.2, 2, 0]]
params: {limit: 2.5, axis: 0}
define:
  norms: np.sqrt((w**2).sum(axis, keepdims=True))
call: constraints.MaxNorm(max_value=limit, axis=axis)(w)
reference: w * limit / np.maximum(norms, limit)
modes: [eager]
cases:
  columns: {modes: [eager, jit], expect: {dtype: float32}}
  rows: {params: {axis: -1}}
  defaults: {params: {limit: 2}, call: constraints.MaxNorm()(w)}
  filters:
    inputs: {w: {shape: [2, 3, 3, 5]}}
    params: {axis: (0, 1, 2)}
    call: constraints.MaxNorm(limit, list(axis))(w)
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  config:
    params: {axis: 1}
    call: constraints.MaxNorm.from_config(constraints.MaxNorm(limit, axis).get_config())(w)
