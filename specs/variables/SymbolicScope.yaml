title: A SymbolicScope marks the stage of shape inference, and changes no result
since: "3.5"
python: scopes.py
inputs:
  x: {shape: [2, 3]}
modes: [eager]
cases:
  lasts_for_the_block:
    call: "(is_symbolic(), inside(keras.SymbolicScope(), lambda scope: is_symbolic()), is_symbolic())"
    reference: (False, True, False)
  nested:
    call: "inside(keras.SymbolicScope(), lambda outer: (inside(keras.SymbolicScope(), lambda inner: is_symbolic()), is_symbolic()))"
    reference: (True, True)
  ends_with_an_exception:
    call: (fail_inside(keras.SymbolicScope()), is_symbolic())[1]
    expect: {values: false}
  shape_inference_enters_it:
    call: (Widens()(keras.KerasTensor((2, 3))).shape, tuple(Widens()(x).shape))
    reference: ((2, 2), (2, 1))
  ops_and_updates_still_run:
    layers: {v: keras.Variable(x)}
    call: "inside(keras.SymbolicScope(), lambda scope: v.assign_add(ops.exp(x)))"
    reference: x + np.exp(x)
    expect: {state: {v: x + np.exp(x)}}
  regularizers_need_no_given_values:
    layers:
      dense: {make: "layers.Dense(3, use_bias=False, kernel_regularizer=regularizers.L2(0.5))", build: "(None, 2)", weights: {kernel: {shape: [2, 3]}}}
    call: "inside(keras.StatelessScope(), lambda outer: inside(keras.SymbolicScope(), lambda inner: dense.losses))"
    reference: 0.5 * np.sum(kernel ** 2)
