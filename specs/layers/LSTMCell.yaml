title: LSTMCell forgets, writes and shows its memory through three gates
python: penalties.py
inputs:
  x: {shape: [null, 4]}
  h: {shape: [null, 5]}
  c: {shape: [null, 5]}
params: {options: {}, tuning: {}}
layers:
  cell:
    make: layers.LSTMCell(5, **options, **tuning)
    weights: {w: {shape: [4, 20]}, u: {shape: [5, 20]}, b: {shape: [20]}}
call: cell(x, [h, c])
reference: '(lambda states: (states[0], states))(ref.recurrent.step("lstm", x, [w, u, b], [h, c], **options))'
modes: [eager, symbolic]
cases:
  one_step:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric, h: numeric, c: numeric, w: numeric, u: numeric, b: numeric}}
  masked_steps_in_an_rnn:
    inputs: {steps: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    layers:
      rnn:
        make: layers.RNN(layers.LSTMCell(5))
        weights: {w2: {shape: [4, 20]}, u2: {shape: [5, 20]}, b2: {shape: [20]}}
    call: rnn(steps)
    reference: ref.recurrent.run("lstm", steps, [w2, u2, b2], steps_mask)
    masking: [consumes, drops]
  activations:
    params: {options: {activation: softsign, recurrent_activation: tanh}}
  no_bias:
    layers:
      cell: {make: "layers.LSTMCell(5, use_bias=False)", weights: {w: {shape: [4, 20]}, u: {shape: [5, 20]}}}
    call: cell(x, [h, c])[0]
    reference: ref.recurrent.step("lstm", x, [w, u], [h, c])[0]
  initializers:
    matrix: {unit: [True, False]}
    layers:
      cell: >-
        layers.LSTMCell(5, kernel_initializer=initializers.Constant(0.5), recurrent_initializer="ones",
        bias_initializer=initializers.Constant(-0.25), unit_forget_bias=unit)
    call: cell(x, [h, c])[0]
    reference: ref.recurrent.step("lstm", x, [np.full((4, 20), 0.5), np.ones((5, 20)), np.repeat([-0.25, 1 if unit else -0.25, -0.25, -0.25], 5)], [h, c])[0]
  no_dropout_in_inference:
    params: {tuning: {dropout: 0.5, recurrent_dropout: 0.5}}
  dropout_in_training:
    matrix: {tuning: [{dropout: 0.5, seed: 1}, {recurrent_dropout: 0.5, seed: 1}]}
    call: ops.max(ops.abs(cell(x, [h, c], training=True)[0] - cell(x, [h, c])[0])) > 0.01
    modes: [eager]
    expect: {values: true}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # The weights, the inputs and each sum are rounded to float16.
    expect: {dtype: float16, tolerance: {atol: 3e-3}}
  nan_stays_in_its_sample:
    inputs: {x: {values: [[0, nan, 1, 0], [1, 0, 1, 0]], shape: [null, 4]}}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 3]}}
    layers:
      penalised: layers.LSTMCell(3, **marked("kernel", "recurrent", "bias"))
    steps:
      build: penalised(x, [x, x])
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2, 3]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x, [x, x])', expect: {values: 1}}
      recurrent_penalty: {call: 'loss_from("recurrent", penalised, x, [x, x])', expect: {values: 2}}
      bias_penalty: {call: 'loss_from("bias", penalised, x, [x, x])', expect: {values: 3}}
    modes: [eager]
