title: DepthwiseConv2D correlates each channel of an image with its own filters, adds a bias, then applies the activation
python: penalties.py
inputs:
  x: {shape: [null, 6, 7, 4]}
params: {options: {}, activation: None}
layers:
  conv:
    make: layers.DepthwiseConv2D((2, 3), depth_multiplier=3, activation=activation, **options)
    weights: &weights {kernel: {shape: [2, 3, 4, 3]}, bias: {shape: [12]}}
call: conv(x)
reference: ref.conv.depthwise_conv(x, kernel, bias=bias, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 6, 7, 4]
        mask: [[true, true, true, true, true, false], [true, true, true, false, false, false]]
    masking: drops
    params: {options: {strides: 2, padding: same}, activation: tanh}
    reference: np.tanh(ref.conv.depthwise_conv(x, kernel, bias=bias, **options))
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 4, 12], dtype: float32, grad: {x: numeric, kernel: numeric, bias: numeric}}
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
      state: {conv: {kernel: numeric, bias: numeric}}
  no_bias:
    layers:
      conv:
        make: layers.DepthwiseConv2D((2, 3), depth_multiplier=3, use_bias=False)
        weights: {kernel: {shape: [2, 3, 4, 3]}}
    reference: ref.conv.depthwise_conv(x, kernel)
  regularizers:
    layers:
      conv:
        make: layers.DepthwiseConv2D((2, 3), depth_multiplier=3, depthwise_regularizer="l2", bias_regularizer="l1")
        weights: *weights
    steps:
      output:
        call: conv(x)
        reference: ref.conv.depthwise_conv(x, kernel, bias=bias)
      penalty:
        call: ops.sum(ops.stack(conv.losses))
        reference: 0.01 * (np.sum(kernel**2) + np.abs(bias).sum())
    modes: [eager]
  initializers_and_nan:
    inputs: {x: [[[[nan], [1], [2], [4]]]]}
    layers:
      conv: layers.DepthwiseConv2D((1, 2), depthwise_initializer="ones", bias_initializer="ones")
    expect: {values: [[[[nan], [4], [7]]]]}
  unknown_size:
    inputs: {x: {shape: [null, null, null, 4]}}
    params: {options: {padding: same}}
    expect: {shape: [null, null, null, 12]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    inputs: {x: {shape: [null, 6, 7, 4], range: [-0.2, 0.2]}}
    layers:
      conv:
        make: layers.DepthwiseConv2D((2, 3), depth_multiplier=3, dtype="mixed_" + half)
        weights: *weights
    expect: {dtype: half}
  stride_of_zero:
    params: {options: {strides: 0}}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 3, 3, 2]}}
    layers:
      penalised: layers.DepthwiseConv2D(2, **marked("depthwise", "bias", activity=True))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      depthwise_penalty: {call: 'loss_from("depthwise", penalised, x)', expect: {values: 1}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 2}}
      activity_penalty: {call: 'loss_from("activity", penalised, x)', expect: {values: 1 / len(x)}}
    modes: [eager]
