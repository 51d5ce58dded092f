title: SeparableConv2D is a depthwise convolution, a pointwise one, a bias and then the activation
python: penalties.py
inputs:
  x: {shape: [null, 6, 7, 4]}
params: {options: {}, activation: None}
layers:
  conv:
    make: layers.SeparableConv2D(5, (2, 3), depth_multiplier=2, activation=activation, **options)
    weights: &weights {depthwise: {shape: [2, 3, 4, 2]}, pointwise: {shape: [1, 1, 8, 5]}, bias: {shape: [5]}}
call: conv(x)
reference: ref.conv.separable_conv(x, depthwise, pointwise, bias=bias, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 6, 7, 4]
        mask: [[true, true, true, true, true, false], [true, true, true, false, false, false]]
    masking: drops
    params: {options: {strides: 2, padding: same}, activation: tanh}
    reference: np.tanh(ref.conv.separable_conv(x, depthwise, pointwise, bias=bias, **options))
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 4, 5], dtype: float32, grad: {x: numeric, depthwise: numeric, pointwise: numeric, bias: numeric}}
  arguments:
    matrix:
      options:
        - {}
        - {strides: 2}
        - {dilation_rate: (3, 2), padding: same}
  channels_first:
    inputs: {x: {shape: [null, 4, 6, 7]}}
    params: {options: {data_format: channels_first}}
    also: [reload]
  one_training_step:
    inputs: {x: {shape: [null, 3, 4, 4]}}
    modes: [fit]
    expect:
      state: {conv: {depthwise: numeric, pointwise: numeric, bias: numeric}}
  no_bias:
    layers:
      conv:
        make: layers.SeparableConv2D(5, (2, 3), depth_multiplier=2, use_bias=False)
        weights: {depthwise: {shape: [2, 3, 4, 2]}, pointwise: {shape: [1, 1, 8, 5]}}
    reference: ref.conv.separable_conv(x, depthwise, pointwise)
  regularizers:
    layers:
      conv:
        make: layers.SeparableConv2D(5, (2, 3), depth_multiplier=2, depthwise_regularizer="l2", pointwise_regularizer="l2", bias_regularizer="l1")
        weights: *weights
    steps:
      output:
        call: conv(x)
        reference: ref.conv.separable_conv(x, depthwise, pointwise, bias=bias)
      penalty:
        call: ops.sum(ops.stack(conv.losses))
        reference: 0.01 * (np.sum(depthwise**2) + np.sum(pointwise**2) + np.abs(bias).sum())
    modes: [eager]
  initializers_and_nan:
    inputs: {x: [[[[nan], [1], [2], [4]]]]}
    layers:
      conv: layers.SeparableConv2D(1, (1, 2), depthwise_initializer="ones", pointwise_initializer="ones", bias_initializer="ones")
    expect: {values: [[[[nan], [4], [7]]]]}
  unknown_size:
    inputs: {x: {shape: [null, null, null, 4]}}
    params: {options: {padding: same}}
    expect: {shape: [null, null, null, 5]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    inputs: {x: {shape: [null, 6, 7, 4], range: [-0.2, 0.2]}}
    layers:
      conv:
        make: layers.SeparableConv2D(5, (2, 3), depth_multiplier=2, dtype="mixed_" + half)
        weights: *weights
    expect: {dtype: half}
  stride_of_zero:
    params: {options: {strides: 0}}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 3, 3, 2]}}
    layers:
      penalised: layers.SeparableConv2D(3, 2, **marked("depthwise", "pointwise", "bias", activity=True))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2, 3]}}
      depthwise_penalty: {call: 'loss_from("depthwise", penalised, x)', expect: {values: 1}}
      pointwise_penalty: {call: 'loss_from("pointwise", penalised, x)', expect: {values: 2}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 3}}
      activity_penalty: {call: 'loss_from("activity", penalised, x)', expect: {values: 1 / len(x)}}
    modes: [eager]
