title: SimpleRNNCell activates the sum of its projected input and state
python: penalties.py
inputs:
  x: {shape: [null, 4]}
  h: {shape: [null, 5]}
params: {options: {}, tuning: {}}
layers:
  cell:
    make: layers.SimpleRNNCell(5, **options, **tuning)
    weights: {w: {shape: [4, 5]}, u: {shape: [5, 5]}, b: {shape: [5]}}
call: cell(x, [h])
reference: '(lambda states: (states[0], states))(ref.recurrent.step("simple", x, [w, u, b], [h], **options))'
modes: [eager, symbolic]
cases:
  one_step:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric, h: numeric, w: numeric, u: numeric, b: numeric}}
  masked_steps_in_an_rnn:
    inputs: {steps: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    layers:
      rnn:
        make: layers.RNN(layers.SimpleRNNCell(5))
        weights: {w2: {shape: [4, 5]}, u2: {shape: [5, 5]}, b2: {shape: [5]}}
    call: rnn(steps)
    reference: ref.recurrent.run("simple", steps, [w2, u2, b2], steps_mask)
    masking: [consumes, drops]
  activations:
    params: {options: {activation: softsign}}
  no_bias:
    layers:
      cell: {make: "layers.SimpleRNNCell(5, use_bias=False)", weights: {w: {shape: [4, 5]}, u: {shape: [5, 5]}}}
    call: cell(x, [h])[0]
    reference: ref.recurrent.step("simple", x, [w, u], [h])[0]
  initializers:
    layers:
      cell: >-
        layers.SimpleRNNCell(5, kernel_initializer=initializers.Constant(0.5), recurrent_initializer="ones",
        bias_initializer=initializers.Constant(-0.25))
    call: cell(x, [h])[0]
    reference: ref.recurrent.step("simple", x, [np.full((4, 5), 0.5), np.ones((5, 5)), np.full(5, -0.25)], [h])[0]
  no_dropout_in_inference:
    params: {tuning: {dropout: 0.5, recurrent_dropout: 0.5}}
  dropout_in_training:
    matrix: {tuning: [{dropout: 0.5, seed: 1}, {recurrent_dropout: 0.5, seed: 1}]}
    call: ops.max(ops.abs(cell(x, [h], training=True)[0] - cell(x, [h])[0])) > 0.01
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
      penalised: layers.SimpleRNNCell(3, **marked("kernel", "recurrent", "bias"))
    steps:
      build: penalised(x, [x])
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2, 3]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x, [x])', expect: {values: 1}}
      recurrent_penalty: {call: 'loss_from("recurrent", penalised, x, [x])', expect: {values: 2}}
      bias_penalty: {call: 'loss_from("bias", penalised, x, [x])', expect: {values: 3}}
    modes: [eager]
