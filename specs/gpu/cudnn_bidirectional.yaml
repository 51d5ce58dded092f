title: Bidirectional gives the results of two plain loops whether or not one cuDNN call runs both directions
# `Bidirectional._can_attempt_fused_lstm` and `_can_attempt_fused_gru` need two layers of one kind, size and activation, with a
# bias, and no mask, dropout or `stateful`. Then `cudnn_ok` decides. torch fuses both kinds, and jax only LSTM.
inputs:
  x: {shape: [2, 4, 5]}
params: {options: {return_sequences: True, return_state: True}, tuning: {}, merge: concat}
layers:
  lstm:
    make: layers.Bidirectional(layers.LSTM(3, **options, **tuning), merge_mode=merge)
    weights: &lstm {lw: {shape: [5, 12]}, lu: {shape: [3, 12]}, lb: {shape: [12]}, lw2: {shape: [5, 12]}, lu2: {shape: [3, 12]}, lb2: {shape: [12]}}
  gru:
    make: layers.Bidirectional(layers.GRU(3, **options, **tuning), merge_mode=merge)
    weights: &gru {gw: {shape: [5, 9]}, gu: {shape: [3, 9]}, gb: {shape: [2, 9]}, gw2: {shape: [5, 9]}, gu2: {shape: [3, 9]}, gb2: {shape: [2, 9]}}
define:
  of_lstm: "[lw, lu, lb, lw2, lu2, lb2]"
  of_gru: "[gw, gu, gb, gw2, gu2, gb2]"
call: (lstm(x), gru(x))
reference: >-
  ref.recurrent.bidirectional("lstm", x, of_lstm, merge_mode=merge, **options)
  + ref.recurrent.bidirectional("gru", x, of_gru, merge_mode=merge, **options)
modes: [eager]
cases:
  # The fused path has its own copy of the merging.
  merges:
    matrix: {merge: [concat, sum, ave, mul, None]}
    except: [cudnn_approximates_recurrent_gates]
  last_output:
    matrix: {options: [{}, {return_state: True}]}
    except: [cudnn_approximates_recurrent_gates]
  initial_state:
    inputs: {h: {shape: [2, 3]}, c: {shape: [2, 3]}, h2: {shape: [2, 3]}, c2: {shape: [2, 3]}}
    call: (lstm(x, initial_state=[h, c, h2, c2]), gru(x, initial_state=[h, h2]))
    reference: >-
      ref.recurrent.bidirectional("lstm", x, of_lstm, None, [h, c, h2, c2], **options)
      + ref.recurrent.bidirectional("gru", x, of_gru, None, [h, h2], **options)
    except: [cudnn_approximates_recurrent_gates]
  # The layers may swap their directions, and the conditions for fusing do not look at `go_backwards`.
  swapped_directions:
    layers:
      lstm:
        make: layers.Bidirectional(layers.LSTM(3, go_backwards=True, **options), backward_layer=layers.LSTM(3, **options))
        weights: *lstm
      gru:
        make: layers.Bidirectional(layers.GRU(3, go_backwards=True, **options), backward_layer=layers.GRU(3, **options))
        weights: *gru
    reference: >-
      ref.recurrent.bidirectional("lstm", x[:, ::-1], of_lstm, **options) + ref.recurrent.bidirectional("gru", x[:, ::-1], of_gru, **options)
    except: [cudnn_approximates_recurrent_gates]
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # Each step rounds its sums to float16, and hands the error on to the next.
    expect: {dtype: float16, tolerance: {atol: 5e-3}}
  # With `dropout` or `stateful`, each direction still goes to cuDNN by itself.
  not_fused:
    matrix: {tuning: [{dropout: 0.5}, {stateful: True}, {recurrent_dropout: 0.5}, {unroll: True}, {use_cudnn: False}]}
    except: [cudnn_approximates_recurrent_gates]
  not_fused_with_another_activation:
    layers:
      lstm:
        make: layers.Bidirectional(layers.LSTM(3), backward_layer=layers.LSTM(3, "softsign", go_backwards=True))
        weights: *lstm
      gru:
        make: layers.Bidirectional(layers.GRU(3), backward_layer=layers.GRU(3, "softsign", go_backwards=True))
        weights: *gru
    reference: >-
      [np.hstack([ref.recurrent.run(cell, x, both[:3]), ref.recurrent.run(cell, x, both[3:], go_backwards=True, activation="softsign")])
      for cell, both in [("lstm", of_lstm), ("gru", of_gru)]]
    except: [cudnn_approximates_recurrent_gates]
  not_fused_with_a_mask:
    inputs: {x: {shape: [2, 4, 5], mask: [[true, true, true, false], [true, false, false, false]]}}
    reference: >-
      ref.recurrent.bidirectional("lstm", x, of_lstm, x_mask, **options) + ref.recurrent.bidirectional("gru", x, of_gru, x_mask, **options)
    except: [cudnn_approximates_recurrent_gates]
  training_lstm:
    inputs: {y: {shape: [2, 4, 6]}}
    layers:
      model:
        make: keras.Sequential([keras.Input((4, 5)), layers.Bidirectional(layers.LSTM(3, return_sequences=True))])
        weights: {w: {shape: [5, 12]}, u: {shape: [3, 12]}, b: {shape: [12]}, w2: {shape: [5, 12]}, u2: {shape: [3, 12]}, b2: {shape: [12]}}
    compile: optimizers.SGD(0.5), "mse"
    modes: [train]
    define:
      run: >-
        ref.training.descend(
        lambda batch, *weights: np.mean((ref.recurrent.bidirectional("lstm", x, weights, return_sequences=True)[0] - y) ** 2),
        [w, u, b, w2, u2, b2], [0], 0.5)
    call: model.train_on_batch(x, y)
    reference: run.losses[0]
    expect: {state: {model: list(run.weights)}}
    except: [cudnn_approximates_recurrent_gates]
  training_gru:
    inputs: {y: {shape: [2, 4, 6]}}
    layers:
      model:
        make: keras.Sequential([keras.Input((4, 5)), layers.Bidirectional(layers.GRU(3, return_sequences=True))])
        weights: {w: {shape: [5, 9]}, u: {shape: [3, 9]}, b: {shape: [2, 9]}, w2: {shape: [5, 9]}, u2: {shape: [3, 9]}, b2: {shape: [2, 9]}}
    compile: optimizers.SGD(0.5), "mse"
    modes: [train]
    define:
      run: >-
        ref.training.descend(
        lambda batch, *weights: np.mean((ref.recurrent.bidirectional("gru", x, weights, return_sequences=True)[0] - y) ** 2),
        [w, u, b, w2, u2, b2], [0], 0.5)
    call: model.train_on_batch(x, y)
    reference: run.losses[0]
    expect: {state: {model: list(run.weights)}}
    except: [cudnn_approximates_recurrent_gates]
