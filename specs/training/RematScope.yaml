title: Layers made in a RematScope train as before, and the ones that it selects run again in the backward pass
since: "3.9"
python: recompute.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
# For this batch, the wide layer gives 15 numbers and the narrow one 5.
layers:
  scope: keras.RematScope()
  wide: 'within(scope, lambda: layers.Dense(3, counted("wide"), use_bias=False, name="wide"))'
  narrow: 'within(scope, lambda: layers.Dense(1, counted("narrow"), use_bias=False, name="narrow"))'
  last: 'within(scope, lambda: layers.Lambda(counted("last"), output_shape=(1,), name="last"))'
  model:
    make: keras.Sequential([keras.Input((2,)), wide, narrow, last])
    weights: &weights {a: {shape: [2, 3]}, b: {shape: [3, 1]}}
compile: optimizers.SGD(0.1), "mse"
call: 'runs(lambda: model.train_on_batch(x, y), "wide", "narrow", "last")'
# Python can count runs only where nothing is traced.
modes: [train_eager]
cases:
  full_by_default:
    expect: {values: [2, 2, 2]}
  activations:
    layers: {scope: keras.RematScope(mode="activations")}
    expect: {values: [2, 2, 1]}
  larger_than:
    layers: {scope: 'keras.RematScope(mode="larger_than", output_size_threshold=5)'}
    expect: {values: [2, 1, 1]}
  list_of_layers:
    layers: {scope: 'keras.RematScope(mode="list_of_layers", layer_names=["narrow"])'}
    expect: {values: [1, 2, 1]}
  switched_off:
    layers: {scope: keras.RematScope(mode=None)}
    expect: {values: [1, 1, 1]}
  the_inner_scope_wins_until_it_ends:
    layers:
      wide: 'within(scope, lambda: within(keras.RematScope(None), lambda: layers.Dense(3, counted("wide"), use_bias=False)))'
      last: layers.Lambda(counted("last"), output_shape=(1,))
    expect: {values: [1, 2, 1]}
  trains_as_before: &training
    layers: &plain
      wide: 'within(scope, lambda: layers.Dense(3, "tanh", use_bias=False))'
      narrow: 'within(scope, lambda: layers.Dense(1, "tanh", use_bias=False))'
      model: {make: "keras.Sequential([keras.Input((2,)), wide, narrow])", weights: *weights}
    define:
      run: "ref.training.descend(lambda rows, a, b: np.mean((np.tanh(np.tanh(x @ a) @ b) - y) ** 2), [a, b], [0, 1], 0.1)"
    call: model.fit(x, y, epochs=2, verbose=0)
    modes: [train_eager, train, train_jit]
    expect: {logs: {loss: run.losses}, state: {model: run.weights}}
  activations_train_as_before:
    <<: *training
    layers: {<<: *plain, scope: keras.RematScope("activations")}
    modes: [train_eager, train]
  state_moves_once_in_a_step:
    compile: null
    call: 'state_after_a_step(within(scope, lambda: layers.BatchNormalization(momentum=0.75)), x)'
    modes: [train_eager, train]
    # The moving mean starts at 0, and the moving variance at 1.
    reference: np.array([0.25 * x.mean(0), 0.75 + 0.25 * x.var(0)])
  unknown_mode:
    call: keras.RematScope(mode="some")
    expect: {raises: {type: ValueError, match: some}}
