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
    known:
      - recurrent_layers_drop_their_mask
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
    known:
      - when: {backend: [jax, numpy], tuning: {unroll: True}, mode: eager}
        fails: values
        because: The unrolled loop never reads zero_output_for_mask.
        cause: unrolled-rnn-ignores-zero-output-for-mask
        severity: serious
        owner: keras
  # The documentation confines zero_output_for_mask to return_sequences.
  last_output_is_never_zeroed:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    params: {options: {zero_output_for_mask: True}}
    reference: ref.recurrent.run("simple", x, [w, u, b], x_mask)
    known:
      - when: {mode: eager}
        fails: values
        because: The loop zeroes masked outputs whatever return_sequences is, and the last of them is returned.
        cause: rnn-zeroes-last-output
        severity: serious
        owner: keras
        issue: https://github.com/keras-team/keras/issues/17596
  reversed_sequence_has_reversed_mask:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    params: {options: {return_sequences: True, go_backwards: True}}
    reference: ref.recurrent.run("simple", x, [w, u, b], x_mask, **options)
    expect: {mask: "x_mask[:, ::-1]"}
    known:
      - recurrent_layers_drop_their_mask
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
    known:
      - when: {backend: [jax, numpy], mode: eager}
        fails: values
        because: At a masked step the loop outputs the first state in place of the previous output.
        cause: masked-rnn-step-outputs-state
        severity: serious
        owner: keras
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "last_output_is_never_zeroed", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "5-9", gives: [0, 0, 0, 0, 0]}
  - {case: "masked", targets: [jax, tensorflow, torch], modes: [eager, functional, jit, nested, nested_jit, reload, symbolic, to_next, traced], of: "mask: output 0", says: "no mask"}
  - {case: "masked", targets: [jax, tensorflow, torch], modes: [eager, functional, jit, nested, nested_jit, reload, to_next], of: "mask: output 0, with near zero masked values", says: "no mask"}
  - {case: "masked", targets: [jax, tensorflow, torch], modes: [eager, functional, jit, nested, nested_jit, reload, to_next], of: "mask: output 0, with very large masked values", says: "no mask"}
  - {case: "masked", targets: [jax, tensorflow, torch], modes: [eager, functional, jit, nested, nested_jit, reload, to_next], of: "mask: output 0, with very low masked values", says: "no mask"}
  - {case: "masked", targets: [numpy], modes: [eager, functional, nested, reload, symbolic, to_next, traced], of: "mask: output 0", says: "no mask"}
  - {case: "masked", targets: [numpy], modes: [eager, functional, nested, reload, to_next], of: "mask: output 0, with near zero masked values", says: "no mask"}
  - {case: "masked", targets: [numpy], modes: [eager, functional, nested, reload, to_next], of: "mask: output 0, with very large masked values", says: "no mask"}
  - {case: "masked", targets: [numpy], modes: [eager, functional, nested, reload, to_next], of: "mask: output 0, with very low masked values", says: "no mask"}
  - {case: "output_that_is_not_the_state", targets: [jax, numpy], modes: [eager], of: "values: output 0", says: "float32", at: "4-7", gives: [-1.212466, -1.580797, 0.3243099, -0.3879125]}
  - {case: "output_that_is_not_the_state", targets: [jax, numpy], modes: [eager], of: "values: output 0, with near zero masked values", says: "float32", at: "4-7", gives: [-1.212466, -1.580797, 0.3243099, -0.3879125]}
  - {case: "output_that_is_not_the_state", targets: [jax, numpy], modes: [eager], of: "values: output 0, with very large masked values", says: "float32", at: "4-7", gives: [-1.212466, -1.580797, 0.3243099, -0.3879125]}
  - {case: "output_that_is_not_the_state", targets: [jax, numpy], modes: [eager], of: "values: output 0, with very low masked values", says: "float32", at: "4-7", gives: [-1.212466, -1.580797, 0.3243099, -0.3879125]}
  - {case: "reversed_sequence_has_reversed_mask", targets: [jax, numpy, tensorflow, torch], modes: [eager, symbolic], of: "mask: output 0", says: "no mask"}
  - {case: "zeros_at_masked_steps[tuning={'unroll': True}]", targets: [jax, numpy], modes: [eager], of: "values: output 0", says: "float32", at: "5-9 25-29", gives: [0.7733307, 0.2927908, -0.7595876, 0.2989518, 0.511418, 0.9449162, -0.3645705, -0.9932172, 0.9703485, -0.8023847]}
