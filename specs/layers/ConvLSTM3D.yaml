title: ConvLSTM3D is an LSTM whose products are convolutions, and skips masked steps
python: penalties.py
inputs:
  x: {shape: [null, 2, 4, 5, 6, 3]}
params: {options: {}, tuning: {}}
layers:
  rnn:
    make: layers.ConvLSTM3D(2, (2, 3, 1), **options, **tuning)
    weights:
      w: {shape: [2, 3, 1, 3, 8], range: [-0.3, 0.3]}
      u: {shape: [2, 3, 1, 2, 8], range: [-0.3, 0.3]}
      b: {shape: [8]}
call: rnn(x)
reference: ref.recurrent.run("lstm", x, [w, u, b], **options)
modes: [eager, symbolic]
cases:
  masked:
    inputs: {x: {shape: [null, 3, 4, 5, 6, 3], mask: [[true, false, true], [true, true, true]]}}
    params: {options: {return_sequences: True}}
    reference: ref.recurrent.run("lstm", x, [w, u, b], x_mask, **options)
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 3, 3, 3, 6, 2], dtype: float32}
  unmasked:
    modes: [eager, symbolic, traced, predict, predict_batches, functional, reload]
    expect: {shape: [null, 3, 3, 6, 2], dtype: float32}
  # One step is enough, since the initial state gives the recurrent kernel a gradient.
  gradient:
    inputs: {x: {shape: [null, 1, 3, 2, 3, 2]}, h: {shape: [null, 2, 2, 2, 1]}, c: {shape: [null, 2, 2, 2, 1]}}
    layers:
      rnn:
        make: layers.ConvLSTM3D(1, (2, 1, 2))
        weights: {w: {shape: [2, 1, 2, 2, 4]}, u: {shape: [2, 1, 2, 1, 4]}, b: {shape: [4]}}
    call: rnn(x, initial_state=[h, c])
    reference: ref.recurrent.run("lstm", x, [w, u, b], initial_state=[h, c])
    modes: [grad]
    expect: {grad: {x: numeric, w: numeric, u: numeric, b: numeric}}
  arguments:
    matrix:
      options:
        - {strides: (2, 1, 2), padding: same, return_state: True}
        - {dilation_rate: (2, 1, 2), return_sequences: True, go_backwards: True}
        - {activation: softsign, recurrent_activation: tanh}
  channels_first:
    inputs: {x: {shape: [null, 2, 3, 4, 5, 6]}}
    params: {tuning: {data_format: channels_first}}
    reference: np.moveaxis(ref.recurrent.run("lstm", np.moveaxis(x, 2, -1), [w, u, b]), -1, 1)
  initial_state:
    inputs: {h: {shape: [null, 3, 3, 6, 2]}, c: {shape: [null, 3, 3, 6, 2]}}
    call: rnn(x, initial_state=[h, c])
    reference: ref.recurrent.run("lstm", x, [w, u, b], initial_state=[h, c])
  stateful:
    inputs: {x: {shape: [2, 1, 4, 5, 6, 3]}}
    params: {tuning: {stateful: True}}
    steps:
      first_call:
        call: rnn(x)
        reference: ref.recurrent.run("lstm", x, [w, u, b])
      second_call:
        call: rnn(x)
        reference: ref.recurrent.run("lstm", np.repeat(x, 2, 1), [w, u, b])
  bias_and_initializers:
    matrix: {tuning: [{}, {unit_forget_bias: False}, {use_bias: False}]}
    layers:
      rnn: >-
        layers.ConvLSTM3D(1, 1, kernel_initializer=initializers.Constant(0.5), recurrent_initializer="ones",
        bias_initializer=initializers.Constant(-0.25), **tuning)
    define:
      bias: np.array([-0.25, -0.25 if tuning else 1, -0.25, -0.25]) * tuning.get("use_bias", 1)
    reference: ref.recurrent.run("lstm", x, [np.full((1, 1, 1, 3, 4), 0.5), np.ones((1, 1, 1, 1, 4)), bias])
  no_dropout_in_inference:
    params: {tuning: {dropout: 0.5, recurrent_dropout: 0.5}}
  dropout_in_training:
    matrix: {tuning: [{dropout: 0.5, seed: 1}, {recurrent_dropout: 0.5, seed: 1}]}
    call: ops.max(ops.abs(rnn(x, training=True) - rnn(x))) > 0.001
    modes: [eager]
    expect: {values: true}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # Each step rounds its sums to float16, and hands the error on to the next.
    expect: {dtype: float16, tolerance: {atol: 3e-3}}
  nan_stays_in_its_sample:
    inputs: {scale: [nan, 1]}
    call: rnn(x * ops.reshape(scale, (2, 1, 1, 1, 1, 1)))
    reference: ref.recurrent.run("lstm", x * scale.reshape(2, 1, 1, 1, 1, 1), [w, u, b])
    modes: [eager]
  strides_exclude_dilation:
    params: {tuning: {strides: 2, dilation_rate: 2}}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 1, 2, 2, 2, 1]}}
    layers:
      penalised: layers.ConvLSTM3D(1, 1, **marked("kernel", "recurrent", "bias", activity=True))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2, 3]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x)', expect: {values: 1}}
      recurrent_penalty: {call: 'loss_from("recurrent", penalised, x)', expect: {values: 2}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 3}}
      activity_penalty: {call: 'loss_from("activity", penalised, x)', expect: {values: 1 / len(x)}}
    modes: [eager]
