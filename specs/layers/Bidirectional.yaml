title: Bidirectional runs a layer in both directions, and merges the outputs step by step
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}, merge: concat, tuning: {}}
layers:
  both:
    make: layers.Bidirectional(layers.SimpleRNN(5, **options, **tuning), merge_mode=merge)
    weights: &weights
      w1: {shape: [4, 5]}
      u1: {shape: [5, 5]}
      b1: {shape: [5]}
      w2: {shape: [4, 5]}
      u2: {shape: [5, 5]}
      b2: {shape: [5]}
call: both(x)
reference: ref.recurrent.bidirectional("simple", x, [w1, u1, b1, w2, u2, b2], merge_mode=merge, **options)
modes: [eager, symbolic]
cases:
  masked:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    params: {options: {return_sequences: True}}
    reference: ref.recurrent.bidirectional("simple", x, [w1, u1, b1, w2, u2, b2], x_mask, **options)
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 3, 10], dtype: float32}
  gradient:
    inputs: {x: {shape: [null, 2, 3]}}
    layers:
      both:
        make: layers.Bidirectional(layers.LSTM(2))
        weights:
          {w1: {shape: [3, 8]}, u1: {shape: [2, 8]}, b1: {shape: [8]},
           w2: {shape: [3, 8]}, u2: {shape: [2, 8]}, b2: {shape: [8]}}
    reference: ref.recurrent.bidirectional("lstm", x, [w1, u1, b1, w2, u2, b2])
    modes: [grad]
    expect: {grad: {x: numeric, w1: numeric, u1: numeric, b1: numeric, w2: numeric, u2: numeric, b2: numeric}}
    except: [cudnn_approximates_recurrent_gates]
  masked_steps_are_zero:
    matrix: {options: [{}, {return_sequences: True}]}
    inputs: {keep: [[false, true, true], [true, true, false]]}
    call: both(x, mask=keep)
    reference: ref.recurrent.bidirectional("simple", x, [w1, u1, b1, w2, u2, b2], keep, **options)
  merge_modes:
    matrix: {merge: [sum, mul, ave, None]}
    params: {options: {return_sequences: True}}
  # Unmasked LSTMs and GRUs have kernels of their own for both directions at once.
  lstm_with_states:
    inputs: {h1: {shape: [null, 5]}, c1: {shape: [null, 5]}, h2: {shape: [null, 5]}, c2: {shape: [null, 5]}}
    params: {options: {return_sequences: True, return_state: True}}
    layers:
      both:
        make: layers.Bidirectional(layers.LSTM(5, **options))
        weights:
          {w1: {shape: [4, 20]}, u1: {shape: [5, 20]}, b1: {shape: [20]},
           w2: {shape: [4, 20]}, u2: {shape: [5, 20]}, b2: {shape: [20]}}
    call: both(x, initial_state=[h1, c1, h2, c2])
    reference: ref.recurrent.bidirectional("lstm", x, [w1, u1, b1, w2, u2, b2], None, [h1, c1, h2, c2], **options)
    except: [cudnn_approximates_recurrent_gates]
  gru:
    matrix: {options: [{return_sequences: True}, {return_state: True}]}
    layers:
      both:
        make: layers.Bidirectional(layers.GRU(5, **options))
        weights:
          {w1: {shape: [4, 15]}, u1: {shape: [5, 15]}, b1: {shape: [2, 15]},
           w2: {shape: [4, 15]}, u2: {shape: [5, 15]}, b2: {shape: [2, 15]}}
    reference: ref.recurrent.bidirectional("gru", x, [w1, u1, b1, w2, u2, b2], **options)
    except: [cudnn_approximates_recurrent_gates]
  backward_layer:
    layers:
      both:
        make: layers.Bidirectional(layers.SimpleRNN(5), backward_layer=layers.SimpleRNN(5, "relu", go_backwards=True))
        weights: *weights
    reference: >-
      np.hstack([ref.recurrent.run("simple", x, [w1, u1, b1]),
      ref.recurrent.run("simple", x[:, ::-1], [w2, u2, b2], activation="relu")])
  stateful_with_states:
    inputs: {x: {shape: [2, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    params: {options: {return_state: True}, tuning: {stateful: True}}
    reference: ref.recurrent.bidirectional("simple", x, [w1, u1, b1, w2, u2, b2], x_mask, **options)
  dropout_in_training:
    params: {tuning: {dropout: 0.5, seed: 1}}
    call: ops.max(ops.abs(both(x, training=True) - both(x))) > 0.01
    modes: [eager]
    expect: {values: true}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # Each step rounds its sums to float16, and hands the error on to the next.
    expect: {dtype: float16, tolerance: {atol: 5e-3}}
  nan_stays_in_its_sample:
    inputs: {x: [[[1, 0, 0, 1], [0, nan, 1, 0]], [[1, 0, 1, 0], [0, 1, 1, 0]]]}
    params: {options: {return_sequences: True}}
  directions_must_differ:
    layers: {both: "layers.Bidirectional(layers.SimpleRNN(5), backward_layer=layers.SimpleRNN(5))"}
    expect: {raises: ValueError}
