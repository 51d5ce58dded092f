title: Pipeline applies its layers in order, and hands them `training` and the mask
since: "3.6"
inputs:
  x: {shape: [null, 3, 4]}
layers:
  steps: layers.Pipeline([layers.Rescaling(2, offset=-0.5), layers.ReLU()])
call: steps(x)
reference: np.maximum(2 * x - 0.5, 0)
modes: [eager, symbolic]
laws:
  global_dtype_policy: It has no argument dtype.
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  masked:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    layers:
      steps: layers.Pipeline([layers.ReLU(), layers.GlobalAveragePooling1D()])
    masking: [consumes, drops]
    modes: [eager, symbolic, jit, nested, nested_jit]
    reference: np.maximum(x, 0).mean(1, where=x_mask[..., None])
  training:
    matrix: {training: [True, False]}
    layers:
      steps: layers.Pipeline([layers.BatchNormalization(epsilon=0.5)])
    call: steps(x, training=training)
    reference: (x - x.mean((0, 1))) / np.sqrt(x.var((0, 1)) + 0.5) if training else x / np.sqrt(1.5)
  gradient:
    layers:
      steps:
        make: layers.Pipeline([layers.Rescaling(2), layers.Dense(2)])
        weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}
    reference: 2 * x @ kernel + bias
    modes: [grad]
    expect: {grad: {x: numeric, kernel: numeric, bias: numeric}}
  nan:
    inputs: {x: [[nan, 2]]}
    layers: {steps: "layers.Pipeline([layers.Identity()])"}
    reference: x
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
