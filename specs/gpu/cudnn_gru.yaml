title: GRU gives the results of the plain loop whether or not cuDNN runs it
# `GRU.inner_loop` tries `backend.rnn.gru` if `use_cudnn` allows it and there is no recurrent dropout. On tensorflow and torch
# that calls cuDNN if `cudnn_ok` holds: tanh, sigmoid, a bias, `reset_after`, no unrolling and a GPU. torch also needs no mask and
# no compiler. Both must reorder the gates for cuDNN. jax has no such kernel.
inputs:
  x: {shape: [2, 4, 5]}
params: {options: {}, tuning: {}}
layers:
  rnn:
    make: layers.GRU(3, **options, **tuning)
    weights: &weights {w: {shape: [5, 9]}, u: {shape: [3, 9]}, b: {shape: [2, 9]}}
call: rnn(x)
reference: ref.recurrent.run("gru", x, [w, u, b], **options)
modes: [eager]
cases:
  arguments:
    matrix:
      options:
        - {}
        - {go_backwards: True, return_state: True}
        - {return_sequences: True, return_state: True}
        - {return_sequences: True, go_backwards: True}
    except: [cudnn_approximates_recurrent_gates]
  # With this argument a layer raises where it would fall back, so the case shows that the kernel is in use.
  required:
    backends: [tensorflow, torch]
    params: {tuning: {use_cudnn: True}}
    except:
      - cudnn_approximates_recurrent_gates
      - when: {backend: tensorflow, device: [cpu, metal]}
        expect: {raises: {type: ValueError, match: cuDNN is not supported}, unsupported: true}
        because: cuDNN needs an NVIDIA GPU. Leave `use_cudnn` at "auto".
  initial_state:
    matrix: {options: [{return_state: True}, {go_backwards: True}]}
    inputs: {h: {shape: [2, 3]}}
    call: rnn(x, initial_state=[h])
    reference: ref.recurrent.run("gru", x, [w, u, b], initial_state=[h], **options)
    except: [cudnn_approximates_recurrent_gates]
  # The states gain and lose an axis of size 1 on their way through cuDNN.
  one_sample_and_one_step:
    inputs: {x: {shape: [1, 1, 5]}}
    params: {options: {return_sequences: True, return_state: True}}
    except: [cudnn_approximates_recurrent_gates]
  stateful:
    params: {tuning: {stateful: True}}
    steps:
      first_call: rnn(x)
      second_call: rnn(x)
    reference: ref.recurrent.run("gru", np.tile(x, (1, 2, 1)), [w, u, b])
    except: [cudnn_approximates_recurrent_gates]
  # The layer drops the inputs itself, before cuDNN. Its one feature is either dropped or doubled at all steps of a sample.
  dropout:
    inputs: {x: {shape: [16, 4, 1], range: [0.5, 1]}}
    layers:
      rnn: {make: "layers.GRU(3, dropout=0.5, seed=1)", weights: {<<: *weights, w: {shape: [1, 9]}}}
    call: >-
      (lambda got: ops.max(ops.minimum(ops.abs(got - rnn(2 * x)), ops.abs(got - rnn(0 * x)))) < 1e-5)(rnn(x, training=True))
    expect: {values: true}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      rnn: {make: 'layers.GRU(3, dtype="mixed_" + half)', weights: *weights}
    # The weights, the inputs and each step's sums are rounded to 8 bits in bfloat16.
    expect: {dtype: half, tolerance: {atol: 2e-2}}
  # On tensorflow, `_cudnn_gru` turns a mask into lengths. `predict` is a graph there.
  padded_on_the_right:
    matrix:
      options:
        - {return_state: True}
        - {go_backwards: True}
        - {return_sequences: True}
        - {return_sequences: True, zero_output_for_mask: True}
        - {return_sequences: True, go_backwards: True}
    inputs: {x: {shape: [2, 4, 5], mask: [[true, true, true, false], [true, false, false, false]]}}
    reference: &masked ref.recurrent.run("gru", x, [w, u, b], x_mask, **options)
    except: [cudnn_approximates_recurrent_gates]
  # `_assert_valid_mask` refuses these. In a graph it does so too late for the layer to fall back.
  other_masks:
    matrix:
      live:
        - [[false, false, true, true], [true, true, true, true]]
        - [[true, false, true, true], [true, true, true, false]]
        - [[true, true, false, false], [false, false, false, false]]
    call: rnn(x, mask=ops.array(live))
    reference: ref.recurrent.run("gru", x, [w, u, b], np.array(live))
    also: [predict]
  falls_back_for_other_activations:
    matrix: {options: [{activation: softsign}, {recurrent_activation: tanh}]}
  falls_back_for_other_arguments:
    matrix: {tuning: [{unroll: True}, {use_cudnn: False}, {recurrent_dropout: 0.5}]}
  falls_back_without_a_bias:
    layers:
      rnn: {make: "layers.GRU(3, use_bias=False)", weights: {w: {shape: [5, 9]}, u: {shape: [3, 9]}}}
    reference: ref.recurrent.run("gru", x, [w, u])
  falls_back_without_reset_after:
    layers:
      rnn: {make: "layers.GRU(3, reset_after=False)", weights: {w: {shape: [5, 9]}, u: {shape: [3, 9]}, b: {shape: [9]}}}
    reference: ref.recurrent.run("gru", x, [w, u, b], reset_after=False)
  # cuDNN has its own backward pass. `grad` would also compile, which on torch is slow and leaves cuDNN out.
  training:
    matrix: {backwards: [false, true]}
    inputs: {y: {shape: [2, 3]}}
    layers:
      model:
        make: keras.Sequential([keras.Input((4, 5)), layers.GRU(3, go_backwards=backwards)])
        weights: {w0: {shape: [5, 9]}, u0: {shape: [3, 9]}, b0: {shape: [2, 9]}}
    compile: optimizers.SGD(0.5), "mse"
    modes: [train]
    define:
      run: >-
        ref.training.descend(
        lambda batch, *weights: np.mean((ref.recurrent.run("gru", x, weights, go_backwards=backwards) - y) ** 2), [w0, u0, b0], [0], 0.5)
    call: model.train_on_batch(x, y)
    reference: run.losses[0]
    expect: {state: {model: list(run.weights)}}
    except: [cudnn_approximates_recurrent_gates]
