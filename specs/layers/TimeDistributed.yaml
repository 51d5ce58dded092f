title: TimeDistributed applies one layer to each time step
inputs:
  x: {shape: [null, 3, 4]}
layers:
  each:
    make: layers.TimeDistributed(layers.Dense(5))
    weights: {kernel: {shape: [4, 5]}, bias: {shape: [5]}}
call: each(x)
reference: x @ kernel + bias
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 5], dtype: float32, grad: {x: numeric, kernel: numeric, bias: numeric}}
  mask_reaches_the_layer:
    inputs:
      x:
        shape: [null, 3, 2, 4]
        mask: [[[true, false], [true, true], [false, true]], [[true, true], [true, false], [true, false]]]
    layers: {each: layers.TimeDistributed(layers.GlobalAveragePooling1D())}
    reference: x.mean(2, where=x_mask[..., None])
    masking: consumes
    also: [jit, functional, nested, nested_jit]
  unknown_length:
    inputs: {x: {shape: [null, null, 4]}}
    also: [traced, functional]
    expect: {shape: [null, null, 5]}
  training_reaches_the_layer:
    layers: {each: layers.TimeDistributed(layers.BatchNormalization(epsilon=0.1))}
    call: each(x, training=True)
    reference: (x - x.mean(0)) / np.sqrt(x.var(0) + 0.1)
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {x: [[[1, 0, 0, 1], [0, nan, 1, 0]]]}
  needs_a_time_axis:
    inputs: {x: {shape: [2, 4]}}
    expect: {raises: ValueError}
