title: Activation applies a function that is given by name or as a callable
inputs:
  x: {shape: [null, 3, 4], range: [-2, 2]}
layers:
  act: layers.Activation("tanh")
call: act(x)
reference: np.tanh(x)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  callable:
    layers: {act: layers.Activation(ops.sin)}
    reference: np.sin(x)
    also: [grad]
    expect: {grad: {x: np.cos(x)}}
  edges:
    inputs: {x: [[nan, inf, -inf]]}
  mixed_precision:
    config: {dtype_policy: mixed_bfloat16}
    expect: {dtype: bfloat16}
  unknown_name:
    layers: {act: layers.Activation("no_such_function")}
    expect: {raises: ValueError}
