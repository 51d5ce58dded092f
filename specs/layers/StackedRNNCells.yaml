title: StackedRNNCells feeds each cell's output to the next, and keeps a state for each
inputs:
  x: {shape: [null, 3, 4]}
layers:
  rnn:
    make: layers.RNN(layers.StackedRNNCells([layers.SimpleRNNCell(5), layers.GRUCell(6)]))
    weights: &weights
      w1: {shape: [4, 5]}
      u1: {shape: [5, 5]}
      b1: {shape: [5]}
      w2: {shape: [5, 18]}
      u2: {shape: [6, 18]}
      b2: {shape: [2, 18]}
call: rnn(x)
reference: >-
  ref.recurrent.run("gru", ref.recurrent.run("simple", x, [w1, u1, b1], return_sequences=True), [w2, u2, b2])
modes: [eager, symbolic]
cases:
  one_step:
    inputs: {x: {shape: [null, 4]}, h1: {shape: [null, 5]}, h2: {shape: [null, 6]}}
    layers:
      rnn:
        make: layers.StackedRNNCells([layers.SimpleRNNCell(5), layers.GRUCell(6)])
        weights: *weights
    call: rnn(x, [h1, h2])
    reference: >-
      [(top, low, top) for low in ref.recurrent.step("simple", x, [w1, u1, b1], [h1])
      for top in ref.recurrent.step("gru", low, [w2, u2, b2], [h2])][0]
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect:
      dtype: float32
      outputs: [{shape: [null, 6]}, {shape: [null, 5]}, {shape: [null, 6]}]
      grad: {x: numeric, w1: numeric, u1: numeric, b1: numeric, w2: numeric, u2: numeric, b2: numeric}
  masked:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, false, true], [true, true, false]]}}
    reference: >-
      ref.recurrent.run("gru", ref.recurrent.run("simple", x, [w1, u1, b1], x_mask, return_sequences=True),
      [w2, u2, b2], x_mask)
    masking: [consumes, drops]
    modes: [eager, symbolic, traced, predict, functional, reload, nested, nested_jit]
    expect: {shape: [null, 6], dtype: float32}
  a_stack_of_one:
    layers:
      rnn:
        make: layers.RNN(layers.StackedRNNCells([layers.LSTMCell(5)]))
        weights: {w: {shape: [4, 20]}, u: {shape: [5, 20]}, b: {shape: [20]}}
    reference: ref.recurrent.run("lstm", x, [w, u, b])
  dropout_in_training:
    layers:
      rnn:
        make: layers.RNN(layers.StackedRNNCells([layers.SimpleRNNCell(5), layers.GRUCell(6, dropout=0.5, seed=1)]))
        weights: *weights
    call: ops.max(ops.abs(rnn(x, training=True) - rnn(x))) > 0.01
    modes: [eager]
    expect: {values: true}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    # Each step rounds its sums to float16, and hands the error on to the next.
    expect: {dtype: float16, tolerance: {atol: 5e-3}}
  nan_stays_in_its_sample:
    inputs: {x: [[[1, 0, 0, 1], [0, nan, 1, 0]], [[1, 0, 1, 0], [0, 1, 1, 0]]]}
  needs_cells:
    layers: {rnn: "layers.StackedRNNCells([layers.Dense(5)])"}
    expect: {raises: {type: ValueError, match: state_size}}
