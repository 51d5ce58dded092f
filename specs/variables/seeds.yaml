title: A SeedGenerator's state belongs to the layers that hold it, and each draw advances it once
# Keras does not document the state. It is the seed and the number of draws so far.
python: draws.py
inputs:
  x: {shape: [5, 2]}
layers:
  generator: random.SeedGenerator(7)
  noise: {make: Noise(generator), build: "(None, 2)"}
modes: [eager]
cases:
  training_advances_it:
    steps:
      first: {call: "noise(x, training=True) * 0", expect: {state: {noise: [[7, 1]]}}}
      inference: {call: noise(x), expect: {state: {noise: [[7, 1]]}}}
      twice: {call: "noise(noise(x, training=True), training=True) * 0", expect: {state: {noise: [[7, 3]]}}}
    compare: [shape, dtype]
    modes: [eager, jit]
  next_gives_the_state_before:
    call: "[(ops.cast(g.next(), 'int32'), ops.cast(g.next(), 'int32'), state_of(g)) for g in [random.SeedGenerator(7)]]"
    expect: {outputs: [{values: [7, 0]}, {values: [7, 1]}, {values: [7, 2]}]}
  an_earlier_seed_is_a_copy:
    call: "[ops.cast((g.next(), g.next())[0], 'int32') for g in [random.SeedGenerator(7)]]"
    expect: {values: [7, 0]}
  restoring_the_state_repeats_a_draw:
    call: >-
      [(random.uniform((6,), seed=g), g.state.assign([7, 0]), random.uniform((6,), seed=g))[::2]
      for g in [random.SeedGenerator(7)]]
    expect: {holds: "result[0] == result[1]"}
  is_a_variable_and_not_a_weight:
    call: (len(noise.variables), len(noise.non_trainable_variables), len(noise.trainable_variables), len(noise.weights))
    reference: (1, 1, 0, 0)
  shared_by_two_layers:
    layers: {model: "keras.Sequential([keras.Input((2,)), noise, Noise(generator)])"}
    call: (model(x, training=True), state_of(generator), len(model.variables))[1:]
    expect: {outputs: [{values: [7, 2]}, {values: 1}]}
  other_draws_leave_it:
    call: (random.uniform((2,)), random.uniform((2,), seed=7), state_of(generator))[2]
    expect: {values: [7, 0]}
  shape_inference_leaves_it:
    call: (noise(keras.KerasTensor((5, 2)), training=True), state_of(generator))[1]
    expect: {values: [7, 0]}
  stateless_call_returns_the_new_state:
    call: "(ops.cast(noise.stateless_call([], [[9, 4]], x, training=True)[1][0], 'int32'), state_of(generator))"
    expect: {outputs: [{values: [9, 5]}, {values: [7, 0]}]}
  an_initializer_advances_it:
    call: >-
      [(initializer((2,)), initializer((2,)), state_of(g))[2]
      for g in [random.SeedGenerator(7)] for initializer in [initializers.RandomNormal(seed=g)]]
    expect: {values: [7, 2]}
  fit_advances_it_for_each_batch:
    layers:
      model: keras.Sequential([keras.Input((2,)), noise, layers.Dense(2, kernel_initializer="zeros")])
    compile: optimizers.SGD(0.0), "mse"
    steps:
      fit: {call: "model.fit(x, x, batch_size=2, epochs=2, shuffle=False, validation_data=(x, x), verbose=0)", expect: {state: {noise: [[7, 6]]}}}
      predict: {call: "model.predict(x, verbose=0)", expect: {state: {noise: [[7, 6]]}}}
    modes: [train_eager, train]
