title: GRU blends its state with a gated candidate at each step, and skips masked steps
python: penalties.py
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}, tuning: {}}
layers:
  rnn:
    make: layers.GRU(5, **options, **tuning)
    weights: {w: {shape: [4, 15]}, u: {shape: [5, 15]}, b: {shape: [2, 15]}}
call: rnn(x)
reference: ref.recurrent.run("gru", x, [w, u, b], **options)
modes: [eager, symbolic]
cases:
  masked:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    params: {options: {return_sequences: True, return_state: True}}
    reference: ref.recurrent.run("gru", x, [w, u, b], x_mask, **options)
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_batches, functional, reload, to_next, nested, nested_jit, grad]
    expect:
      dtype: float32
      outputs: [{shape: [null, 3, 5], mask: x_mask}, {shape: [null, 5], mask: null}]
      grad: {x: numeric, w: numeric, u: numeric, b: numeric}
  # Without a mask, a backend may use a kernel of its own in place of the general loop.
  unmasked_gradient:
    inputs: {x: {shape: [null, 2, 4]}}
    modes: [grad]
    expect: {grad: {x: numeric, w: numeric, u: numeric, b: numeric}}
    except: [cudnn_approximates_recurrent_gates]
  last_unmasked_output:
    matrix: {options: [{}, {go_backwards: True}], tuning: [{}, {unroll: True}]}
    inputs: {x: {shape: [null, 3, 4], mask: [[false, true, true], [true, false, false]]}}
    reference: ref.recurrent.run("gru", x, [w, u, b], x_mask, **options)
    masking: [consumes, drops]
  arguments:
    matrix:
      options:
        - {}
        - {return_sequences: True, return_state: True}
        - {return_sequences: True, go_backwards: True}
        - {activation: softsign, recurrent_activation: tanh}
    except: [cudnn_approximates_recurrent_gates]
  same_values:
    matrix: {tuning: [{unroll: True}, {use_cudnn: False}, {dropout: 0.5, recurrent_dropout: 0.5}]}
  initial_state:
    inputs: {h: {shape: [null, 5]}}
    call: rnn(x, initial_state=[h])
    reference: ref.recurrent.run("gru", x, [w, u, b], initial_state=[h])
    except: [cudnn_approximates_recurrent_gates]
  stateful:
    inputs: {x: {shape: [2, 3, 4]}}
    params: {tuning: {stateful: True}}
    steps:
      first_call:
        call: rnn(x)
        reference: ref.recurrent.run("gru", x, [w, u, b])
      second_call:
        call: rnn(x)
        reference: ref.recurrent.run("gru", np.tile(x, (1, 2, 1)), [w, u, b])
  no_bias:
    layers:
      rnn: {make: "layers.GRU(5, use_bias=False)", weights: {w: {shape: [4, 15]}, u: {shape: [5, 15]}}}
    reference: ref.recurrent.run("gru", x, [w, u])
  reset_before:
    params: {options: {reset_after: False}}
    layers:
      rnn:
        make: layers.GRU(5, **options)
        weights: {w: {shape: [4, 15]}, u: {shape: [5, 15]}, b: {shape: [15]}}
  initializers:
    layers:
      rnn: >-
        layers.GRU(1, kernel_initializer=initializers.Constant(0.5), recurrent_initializer="ones",
        bias_initializer=initializers.Constant(-0.25))
    reference: ref.recurrent.run("gru", x, [np.full((4, 3), 0.5), np.ones((1, 3)), np.full((2, 3), -0.25)])
  dropout_in_training:
    matrix: {tuning: [{dropout: 0.5, seed: 1}, {recurrent_dropout: 0.5, seed: 1}]}
    call: ops.max(ops.abs(rnn(x, training=True) - rnn(x))) > 0.01
    modes: [eager]
    expect: {values: true}
  penalties:
    matrix: {penalised: [kernel, recurrent, bias, activity]}
    inputs: {x: {shape: [1, 3, 4]}}
    layers:
      rnn:
        make: 'layers.GRU(5, **{penalised + "_regularizer": keras.regularizers.L1(2)})'
        weights: {w: {shape: [4, 15]}, u: {shape: [5, 15]}, b: {shape: [2, 15]}}
    steps:
      forward: rnn(x)
      penalty: ops.sum(ops.stack([ops.zeros(()), *rnn.losses]))
    reference: >-
      2 * np.abs({"kernel": w, "recurrent": u, "bias": b, "activity": ref.recurrent.run("gru", x, [w, u, b])}[penalised]).sum()
    modes: [eager]
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # Each step rounds its sums to float16, and hands the error on to the next.
    expect: {dtype: float16, tolerance: {atol: 5e-3}}
  nan_stays_in_its_sample:
    inputs: {x: [[[1, 0, 0, 1], [0, nan, 1, 0]], [[1, 0, 1, 0], [0, 1, 1, 0]]]}
    params: {options: {return_sequences: True}}
  needs_a_time_axis:
    inputs: {x: {shape: [2, 4]}}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 1, 4]}}
    layers:
      penalised: layers.GRU(3, **marked("kernel", "recurrent", "bias", activity=True))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2, 3]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x)', expect: {values: 1}}
      recurrent_penalty: {call: 'loss_from("recurrent", penalised, x)', expect: {values: 2}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 3}}
      activity_penalty: {call: 'loss_from("activity", penalised, x)', expect: {values: 1 / len(x)}}
    modes: [eager]
