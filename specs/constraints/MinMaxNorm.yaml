title: MinMaxNorm moves each vector's norm towards an interval, by the share that rate gives
inputs:
  w: [[3, 0.3, -2, 0.1], [-4, 0.4, 1, 0.2], [0, -1.2, 2, -0.2]]
params: {low: 1.5, high: 4, rate: 0.7, axis: 0}
define:
  norms: np.sqrt((w**2).sum(axis, keepdims=True))
call: constraints.MinMaxNorm(min_value=low, max_value=high, rate=rate, axis=axis)(w)
reference: w + rate * (w / norms * np.clip(norms, low, high) - w)
modes: [eager]
cases:
  columns: {modes: [eager, jit], expect: {dtype: float32}}
  rows: {params: {axis: -1}}
  defaults: {params: {low: 0, high: 1, rate: 1}, call: constraints.MinMaxNorm()(w)}
  filters:
    inputs: {w: {shape: [2, 3, 3, 5]}}
    params: {low: 2.3, high: 2.5, axis: (0, 1, 2)}
    call: constraints.MinMaxNorm(low, high, rate, list(axis))(w)
  # A vector of zeros has no direction to grow in.
  zeros_stay:
    inputs: {w: [[0, 3], [0, 0]]}
    reference: w
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  config:
    params: {low: 3.8, axis: 1}
    call: constraints.MinMaxNorm.from_config(constraints.MinMaxNorm(low, high, rate, axis).get_config())(w)
