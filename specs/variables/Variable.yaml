title: A Variable owns its value, and keeps its shape and dtype whatever is assigned to it
python: owners.py
inputs:
  x: {shape: [2, 3], range: [1, 4]}
  y: {shape: [2, 3], range: [-3, -1]}
modes: [eager]
cases:
  # What the constructor makes.
  keeps_the_dtype_of_a_tensor:
    matrix: {dtype: [float32, float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 3]}}
    call: keras.Variable(x, trainable=False).value
    reference: x
    expect: {dtype: dtype}
  casts_to_the_given_dtype:
    matrix: {to: [float16, bfloat16, int32]}
    inputs: {x: [1.5, -2.75, 3]}
    call: keras.Variable(x, dtype=to, trainable=False).value
    reference: np.trunc(x) if to == "int32" else x
    expect: {dtype: to}
  from_python_numbers:
    call: (keras.Variable([[1.5, 2]]).value, keras.Variable(2.5).value)
    expect: {dtype: float32, outputs: [{values: [[1.5, 2]]}, {values: 2.5}]}
  integers_with_the_default_of_trainable:
    call: keras.Variable([1, 2], dtype="int32").value
    expect: {values: [1, 2], dtype: int32}
  from_an_initializer:
    call: keras.Variable(initializers.Constant(3), (2, 1), "float16").value
    expect: {values: [[3], [3]], dtype: float16}
  from_an_initializers_name:
    config: {floatx: float16}
    call: keras.Variable("ones", shape=(2, 1)).value
    expect: {values: [[1], [1]], dtype: float16}
  describes_itself:
    call: "[(tuple(v.shape), v.ndim, v.dtype) for v in [keras.Variable(x[:, :, None], dtype='float16')]]"
    reference: ((2, 3, 1), 3, "float16")
  defaults:
    call: "[(v.trainable, v.aggregation, v.synchronization, v.overwrite_with_gradient) for v in [keras.Variable(x)]]"
    reference: (True, "none", "auto", False)
  aggregation:
    matrix: {how: [none, mean, sum, only_first_replica, null]}
    call: keras.Variable(x, aggregation=how).aggregation
    reference: how or "none"
  synchronization:
    matrix: {how: [none, on_read, on_write, null]}
    call: keras.Variable(x, trainable=False, synchronization=how).synchronization
    reference: how or "none"
  name_and_path:
    call: "[(v.name, v.path) for v in (keras.Variable(x, name='w'), made_in_scopes(['outer', 'inner'], 'w'))]"
    reference: (("w", "w"), ("w", "outer/inner/w"))

  # Keras's documentation does not say what is copied. Users rely on this: a variable changes only
  # when it is assigned to, and assigning to it changes nothing else.
  constructor_copies_an_array:
    matrix: {given: [null, float32]}
    call: "after_clearing_the_array(x, lambda array: keras.Variable(array, dtype=given))"
    reference: x
  assign_copies_an_array:
    call: "after_clearing_the_array(x, lambda array: assigned(keras.Variable('ones', (2, 3)), array))"
    reference: x
  assign_leaves_the_initial_array:
    call: array_after_assigning(x, y)
    reference: x
  assign_leaves_the_initial_tensor:
    call: assigned(keras.Variable(x), y).value
    reference: y
  made_from_another_variable:
    call: "[(assigned(keras.Variable(v), y).value, v.value) for v in [keras.Variable(x * 1)]]"
    reference: (y, x)
  assigned_from_another_variable:
    call: "[(assigned(v, w), assigned(w, y * 2)) for v, w in [(keras.Variable(x * 1), keras.Variable(y * 1))]]"
    reference: (y, y * 2)
  numpy_gives_a_copy:
    call: "after_clearing_the_result(keras.Variable(x * 1), lambda v: v.numpy())"
    reference: x
  numpy_gives_a_snapshot:
    call: "[ops.array(array) for v in [keras.Variable(x * 1)] for array in (v.numpy(), assigned(v, y).numpy())]"
    reference: (x, y)
  numpy_keeps_the_dtype:
    matrix: {dtype: [float16, bfloat16, int32]}
    call: ops.array(keras.Variable(x, trainable=False).numpy())
    reference: x
    expect: {dtype: dtype}

  # Assignment.
  updates:
    layers: {w: keras.Variable(x)}
    steps:
      assign: {call: w.assign(y), reference: y, expect: {state: {w: y}}}
      add: {call: w.assign_add(x), reference: y + x, expect: {state: {w: y + x}}}
      subtract: {call: w.assign_sub(3 * x), reference: y - 2 * x, expect: {state: {w: y - 2 * x}}}
      broadcast: {call: "w.assign_add(x[0])", reference: "y - 2 * x + x[0]", expect: {state: {w: "y - 2 * x + x[0]"}}}
    modes: [eager, jit]
  assign_casts:
    matrix: {to: [float16, bfloat16, int32]}
    inputs: {x: [1.5, -2.75, 3]}
    call: "[(v.assign(x), v.value) for v in [keras.Variable('zeros', (3,), to, trainable=False)]]"
    reference: (np.trunc(x) if to == "int32" else x,) * 2
    expect: {dtype: to}
  add_and_subtract_keep_the_dtype:
    matrix: {to: [float16, int32]}
    inputs: {x: [1, -2, 3]}
    call: "[(v.assign_add(x), v.assign_sub(5), v.value) for v in [keras.Variable('ones', (3,), to, trainable=False)]]"
    reference: (1 + x, x - 4, x - 4)
    expect: {dtype: to}
  assign_needs_the_same_shape:
    matrix: {shape: [[3, 2], [1, 3], [2, 1], [2], [2, 3, 1], []]}
    call: keras.Variable(x).assign(ops.ones(shape))
    expect: {raises: {type: ValueError, match: must match}}
  add_cannot_grow_the_variable:
    call: keras.Variable(x[0]).assign_add(y)
    expect: {raises: {type: ValueError, match: must match}}

  # Operators.
  arithmetic:
    call: "[(v + y, v - y, v * y, v / y, v // y, v % y, v ** y, v @ ops.transpose(y)) for v in [keras.Variable(x)]]"
    reference: (x + y, x - y, x * y, x / y, x // y, x % y, x ** y, x @ y.T)
    expect: {dtype: float32}
  arithmetic_from_the_right:
    call: "[(7 + v, 7 - v, 7 * v, 7 / v, 7 // v, 7 % v, 2 ** v, [[1., 2.]] @ v) for v in [keras.Variable(x)]]"
    reference: (7 + x, 7 - x, 7 * x, 7 / x, 7 // x, 7 % x, 2 ** x, [[1, 2]] @ x)
    expect: {dtype: float32}
  comparisons:
    inputs: {x: [1, 2, 3]}
    call: "[(v == 2, v != 2, v < 2, v <= 2, v > 2, v >= 2) for v in [keras.Variable(x)]]"
    reference: (x == 2, x != 2, x < 2, x <= 2, x > 2, x >= 2)
    expect: {dtype: bool}
  logic:
    inputs: {x: [true, true, false, false], y: [true, false, true, false]}
    call: "[(v & y, v | y, v ^ y, ~v, True & v, True | v, True ^ v) for v in [keras.Variable(x, trainable=False)]]"
    reference: (x & y, x | y, x ^ y, ~x, True & x, True | x, True ^ x)
    expect: {dtype: bool}
  signs_and_slices:
    inputs: {x: [[1, -2, 3], [-4, 5, -6]]}
    call: "[(-v, +v, absolute(v), v[1], v[:, 1:]) for v in [keras.Variable(x)]]"
    reference: (-x, x, np.abs(x), x[1], x[:, 1:])
  rounding:
    call: "[(rounded(v), rounded(v, 1)) for v in [keras.Variable([1.26, -2.71])]]"
    expect: {outputs: [{values: [1, -3]}, {values: [1.3, -2.7]}]}
  python_numbers:
    call: (float(keras.Variable(2.75)), int(keras.Variable(2.75)))
    reference: (2.75, 2)
  only_a_scalar_is_a_number:
    matrix: {whole: [true, false]}
    call: (int if whole else float)(keras.Variable([2.0]))
    expect: {raises: {type: TypeError, match: Only scalar}}
  has_no_truth_value:
    call: bool(keras.Variable(1.0))
    expect: {raises: {type: TypeError, match: boolean}}

  # In a layer or an optimizer.
  trainable:
    matrix: {flag: [true, false]}
    call: >-
      [(len(layer.trainable_weights), len(layer.non_trainable_weights)) for layer in
      (Holder(keras.Variable(x, trainable=flag)), Holder(changed(keras.Variable(y, trainable=not flag), trainable=flag)))]
    reference: ((int(flag), int(not flag)),) * 2
  autocast:
    matrix: {flag: [true, false]}
    call: "Holder(keras.Variable(x, autocast=flag), lambda v, x: v.value * 1, dtype='mixed_float16')(y)"
    reference: x
    expect: {dtype: float16 if flag else float32}
  autocast_changes_the_stated_dtype:
    call: >-
      [Holder(v, lambda v, x: ops.zeros((), v.dtype), dtype="mixed_float16")(y) for v in
      (keras.Variable(x), keras.Variable(x, autocast=False), keras.Variable(x, dtype="int32", trainable=False))]
    expect: {outputs: [{dtype: float16}, {dtype: float32}, {dtype: int32}]}
  autocast_leaves_integers:
    call: "Holder(keras.Variable([2049], dtype='int32', trainable=False), lambda v, x: v.value * 1, dtype='mixed_float16')(y)"
    expect: {values: [2049], dtype: int32}
  assign_under_autocast_keeps_every_digit:
    call: "after_a_call(Holder(keras.Variable([0.0]), lambda v, x: v.assign([1.0002]), dtype='mixed_float16'), y)"
    expect: {values: [1.0002], dtype: float32}
  constraint_acts_after_an_update_only:
    call: >-
      [(assigned(v, y) * 1, after_sgd(v, -x))
      for v in [changed(keras.Variable(x * 1), constraint=lambda w: w * w)]]
    reference: (y, (y + 0.5 * x) ** 2)
  regularizer:
    call: Holder(changed(keras.Variable(x), regularizer=keras.regularizers.L2(0.5))).losses
    reference: 0.5 * np.sum(x ** 2)
  overwrite_with_gradient:
    call: after_sgd(changed(keras.Variable(x * 1), overwrite_with_gradient=True), y)
    reference: y

  # Refusals.
  initializer_needs_a_shape:
    call: keras.Variable("ones")
    expect: {raises: {type: ValueError, match: "`shape` argument should be specified"}}
  shape_must_be_known:
    call: keras.Variable("ones", shape=(None, 2))
    expect: {raises: {type: ValueError, match: fully-defined}}
  invalid_argument:
    matrix: {argument: [name, aggregation, synchronization]}
    call: "keras.Variable(x, **{argument: 'a/b'})"
    expect: {raises: {type: ValueError, match: "Received: \\w+=a/b"}}
  penalties_must_be_callable:
    matrix: {attribute: [constraint, regularizer]}
    call: "changed(keras.Variable(x), **{attribute: 3})"
    expect: {raises: {type: ValueError, match: Expected a callable}}
  overwrite_with_gradient_is_a_boolean:
    call: changed(keras.Variable(x), overwrite_with_gradient=1)
    expect: {raises: {type: TypeError, match: must be a boolean}}
