title: In a StatelessScope variables take the given values, and updates go to the scope and not to them
python: scopes.py
inputs:
  x: {shape: [2, 3]}
  y: {shape: [2, 3]}
layers:
  v: keras.Variable(x, name="v")
  w: keras.Variable(2 * x, name="w")
modes: [eager]
cases:
  reads_the_given_value:
    call: "inside(keras.StatelessScope([(v, y)]), lambda scope: (v * 1, w * 1))"
    reference: (y, 2 * x)
    expect: {state: {v: x}}
  collects_updates:
    call: >-
      inside(keras.StatelessScope([(v, y)]), lambda scope:
      (v.assign_add(x), v.assign_add(x), w.assign_sub(y), scope.get_current_value(v), scope.get_current_value(w)))
    reference: (y + x, y + 2 * x, 2 * x - y, y + 2 * x, 2 * x - y)
    expect: {state: {v: x, w: 2 * x}}
    modes: [eager, jit]
  has_no_value_for_other_variables:
    call: keras.StatelessScope([(v, y)]).get_current_value(w) is None
    expect: {values: true}
  ends_with_the_block:
    call: "(inside(keras.StatelessScope([(v, y)]), lambda scope: v * 1), v * 1, v.assign(3 * y))"
    reference: (y, x, 3 * y)
    expect: {state: {v: 3 * y}}
  ends_with_an_exception:
    call: (fail_inside(keras.StatelessScope([(v, y)])), v.assign_add(y))[1]
    expect: {state: {v: x + y}}
  nested:
    call: >-
      inside(keras.StatelessScope([(v, y)]), lambda outer:
      (inside(keras.StatelessScope([(v, 3 * y)]), lambda inner: v.assign_add(x)), v * 1))
    reference: (3 * y + x, y)
  casts_a_tensor:
    inputs: {y: {shape: [2, 3], dtype: int32}}
    call: "inside(keras.StatelessScope([(v, y)]), lambda scope: v.value)"
    reference: y
    expect: {dtype: float32}
  casts_another_variable:
    inputs: {y: {shape: [2, 3], dtype: float16}}
    layers: {w: keras.Variable(y)}
    call: "inside(keras.StatelessScope([(v, w)]), lambda scope: v.value)"
    reference: y
    expect: {dtype: float32}
  a_layer_uses_the_given_weights:
    layers:
      dense: {make: "layers.Dense(3, use_bias=False, kernel_regularizer=regularizers.L2(0.5))", build: "(None, 2)", weights: {kernel: {shape: [2, 3]}}}
    call: "inside(keras.StatelessScope([(dense.kernel, y)]), lambda scope: (dense(x[:, :2]), dense.losses))"
    reference: (x[:, :2] @ y, 0.5 * np.sum(y ** 2))
    expect: {state: {dense: [kernel]}}
  regularizer_of_a_variable_that_is_not_given:
    layers:
      dense: {make: "layers.Dense(3, use_bias=False, kernel_regularizer=regularizers.L2(0.5))", build: "(None, 2)", weights: {kernel: {shape: [2, 3]}}}
    call: "inside(keras.StatelessScope(), lambda scope: dense.losses)"
    reference: 0.5 * np.sum(kernel ** 2)
  collect_losses:
    call: >-
      [(inside(keras.StatelessScope(collect_losses=True), lambda scope: (layer(x), scope.losses, layer.losses)[1:]),
      len(layer.losses)) for layer in [Penalised()]]
    reference: (x.sum(), x.sum(), 0)
  drops_losses_by_default:
    call: "[(inside(keras.StatelessScope(), lambda scope: (layer(x), len(scope.losses))[1]), len(layer.losses)) for layer in [Penalised()]]"
    reference: (0, 0)
  # A variable that has no value yet calls its initializer for each read, and this one counts up.
  initialize_variables:
    matrix: {flag: [true, false]}
    call: >-
      [(made * 1, made * 1, inside(keras.StatelessScope(), lambda scope: None))[:2] for numbers in [[3, 2, 1]] for made in
      [inside(keras.StatelessScope(initialize_variables=flag), lambda scope:
      keras.Variable(lambda shape, dtype: ops.full(shape, numbers.pop(), dtype), shape=()))]]
    reference: (1, 1 if flag else 2)
  made_in_a_nested_scope:
    call: >-
      inside(keras.StatelessScope(), lambda outer:
      inside(keras.StatelessScope(), lambda inner: keras.Variable("ones", shape=(2,)))).value
    expect: {values: [1, 1]}
  refuses_a_new_variable_with_a_value:
    call: "inside(keras.StatelessScope(), lambda scope: keras.Variable(x))"
    expect: {raises: {type: ValueError, match: while in a stateless scope}}
  keys_must_be_variables:
    call: keras.StatelessScope([(x, y)])
    expect: {raises: {type: ValueError, match: must be Variable}}
  values_must_have_the_shape:
    call: keras.StatelessScope([(v, y[:1])])
    expect: {raises: {type: ValueError, match: shape that matches}}
