title: Conv2DTranspose applies the adjoint of Conv2D, adds a bias, then applies the activation
python: penalties.py
inputs:
  x: {shape: [null, 6, 7, 4]}
params: {options: {}, activation: None}
layers:
  conv:
    make: layers.Conv2DTranspose(5, (2, 3), activation=activation, **options)
    weights: &weights {kernel: {shape: [2, 3, 5, 4]}, bias: {shape: [5]}}
call: conv(x)
reference: ref.conv.conv_transpose(x, kernel, bias=bias, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 6, 7, 4]
        mask: [[true, true, true, true, true, false], [true, true, true, false, false, false]]
    masking: drops
    params: {options: {strides: (3, 2), padding: same}, activation: tanh}
    reference: np.tanh(ref.conv.conv_transpose(x, kernel, bias=bias, **options))
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 18, 14, 5], dtype: float32, grad: {x: numeric, kernel: numeric, bias: numeric}}
  arguments:
    matrix:
      options:
        - {}
        - {strides: 2}
        - {strides: 3, output_padding: (2, 1)}
  dilated:
    params: {options: {dilation_rate: 2, padding: same}}
  output_padding_is_saved:
    params: {options: {strides: 2, output_padding: 1}}
    modes: [reload]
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
        make: layers.Conv2DTranspose(5, (2, 3), use_bias=False)
        weights: {kernel: {shape: [2, 3, 5, 4]}}
    reference: ref.conv.conv_transpose(x, kernel)
  regularizers:
    layers:
      conv:
        make: layers.Conv2DTranspose(5, (2, 3), kernel_regularizer="l2", bias_regularizer="l1")
        weights: *weights
    steps:
      output:
        call: conv(x)
        reference: ref.conv.conv_transpose(x, kernel, bias=bias)
      penalty:
        call: ops.sum(ops.stack(conv.losses))
        reference: 0.01 * (np.sum(kernel**2) + np.abs(bias).sum())
    modes: [eager]
  initializers_and_nan:
    inputs: {x: [[[[nan], [1], [2], [4]]]]}
    layers:
      conv: layers.Conv2DTranspose(1, (1, 2), kernel_initializer="ones", bias_initializer="ones")
    expect: {values: [[[[nan], [nan], [4], [7], [5]]]]}
  unknown_size:
    inputs: {x: {shape: [null, null, null, 4]}}
    params: {options: {padding: same}}
    expect: {shape: [null, null, null, 5]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    inputs: {x: {shape: [null, 6, 7, 4], range: [-0.2, 0.2]}}
    layers:
      conv:
        make: layers.Conv2DTranspose(5, (2, 3), dtype="mixed_" + half)
        weights: *weights
    expect: {dtype: half}
  stride_of_zero:
    params: {options: {strides: 0}}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 3, 3, 2]}}
    layers:
      penalised: layers.Conv2DTranspose(3, 2, **marked("kernel", "bias", activity=True))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x)', expect: {values: 1}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 2}}
      activity_penalty: {call: 'loss_from("activity", penalised, x)', expect: {values: 1 / len(x)}}
    modes: [eager]
