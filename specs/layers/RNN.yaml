title: RNN runs its cell along the time axis, and skips masked steps
python: rnn_cells.py
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}, tuning: {}}
layers:
  rnn:
    make: layers.RNN(layers.SimpleRNNCell(5), **options, **tuning)
    weights: {w: {shape: [4, 5]}, u: {shape: [5, 5]}, b: {shape: [5]}}
call: rnn(x)
reference: ref.recurrent.run("simple", x, [w, u, b], **options)
modes: [eager, symbolic]
cases:
  masked:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    params: {options: {return_sequences: True}}
    reference: ref.recurrent.run("simple", x, [w, u, b], x_mask, **options)
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 3, 5], dtype: float32}
  gradient:
    inputs: {x: {shape: [null, 2, 4]}}
    modes: [grad]
    expect: {grad: {x: numeric, w: numeric, u: numeric, b: numeric}}
  arguments:
    matrix:
      options: [{}, {return_state: True}, {return_sequences: True, go_backwards: True}]
      tuning: [{}, {unroll: True}]
  unknown_length:
    inputs: {x: {shape: [null, null, 4]}}
    params: {options: {return_sequences: True}}
    modes: [eager, symbolic, traced, functional]
    expect: {shape: [null, null, 5]}
  zeros_at_masked_steps:
    matrix: {tuning: [{}, {unroll: True}]}
    inputs: {keep: [[true, false, true], [true, true, false]]}
    params: {options: {return_sequences: True, zero_output_for_mask: True}}
    call: rnn(x, mask=keep)
    reference: ref.recurrent.run("simple", x, [w, u, b], keep, **options)
  # The documentation confines zero_output_for_mask to return_sequences.
  last_output_is_never_zeroed:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    params: {options: {zero_output_for_mask: True}}
    reference: ref.recurrent.run("simple", x, [w, u, b], x_mask)
  reversed_sequence_has_reversed_mask:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    params: {options: {return_sequences: True, go_backwards: True}}
    reference: ref.recurrent.run("simple", x, [w, u, b], x_mask, **options)
    expect: {mask: "x_mask[:, ::-1]"}
  initial_state:
    inputs: {h: {shape: [null, 5]}}
    call: rnn(x, initial_state=h)
    reference: ref.recurrent.run("simple", x, [w, u, b], initial_state=[h])
  stateful_until_reset:
    inputs: {x: {shape: [2, 3, 4]}}
    params: {tuning: {stateful: True}}
    steps:
      first_call:
        call: rnn(x)
        reference: ref.recurrent.run("simple", x, [w, u, b])
      second_call:
        call: rnn(x)
        reference: ref.recurrent.run("simple", np.tile(x, (1, 2, 1)), [w, u, b])
      reset: rnn.reset_state()
      after_reset:
        call: rnn(x)
        reference: ref.recurrent.run("simple", x, [w, u, b])
    modes: [eager]
  earlier_output_stays_as_it_was:
    inputs: {x: {shape: [2, 3, 4]}}
    params: {tuning: {stateful: True}}
    call: (rnn(x), rnn(x))
    reference: '[ref.recurrent.run("simple", np.tile(x, (1, n, 1)), [w, u, b]) for n in (1, 2)]'
    modes: [eager]
  output_that_is_not_the_state:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    layers: {rnn: layers.RNN(NegatedTotal(4))}
    reference: -x.sum(1, where=x_mask[..., None])
    masking: [consumes, drops]
  training_reaches_the_cell:
    layers: {rnn: layers.RNN(NegatedTotal(4))}
    call: rnn(x, training=True)
    reference: -2 * x.sum(1)
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # Each step rounds its sums to float16, and hands the error on to the next.
    expect: {dtype: float16, tolerance: {atol: 5e-3}}
  nan_stays_in_its_sample:
    inputs: {x: [[[1, 0, 0, 1], [0, nan, 1, 0]], [[1, 0, 1, 0], [0, 1, 1, 0]]]}
  needs_a_cell:
    layers: {rnn: layers.RNN(layers.Dense(5))}
    expect: {raises: ValueError}
