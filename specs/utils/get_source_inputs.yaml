title: get_source_inputs gives each input that a symbolic tensor comes from, once
layers:
  a: keras.Input((2,), name="a")
  b: keras.Input((2,), name="b")
modes: [eager]
cases:
  sources:
    call: str(sorted([one.name for one in keras.utils.get_source_inputs(layers.Dense(1)(a * b + a))]))
    reference: str(["a", "b"])
  is_keras_tensor:
    call: (keras.utils.is_keras_tensor(a + b), keras.utils.is_keras_tensor(ops.ones(2)))
    reference: (True, False)
