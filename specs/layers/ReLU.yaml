title: ReLU is the identity between its threshold and its maximum, capped above and sloped below
inputs:
  x: [[-2, -0.25, 0.25, 0.75, 3]]
layers:
  relu: layers.ReLU()
call: relu(x)
reference: np.maximum(x, 0)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  every_argument:
    layers:
      relu: layers.ReLU(max_value=2, negative_slope=0.1, threshold=0.5)
    reference: np.where(x > 0.5, np.minimum(x, 2), 0.1 * (x - 0.5))
    also: [grad]
    expect: {grad: {x: numeric}}
  edges:
    inputs: {x: [[nan, inf, -inf]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  negative_argument:
    matrix: {name: [max_value, negative_slope, threshold]}
    layers: {relu: "layers.ReLU(**{name: -1})"}
    expect: {raises: ValueError}
