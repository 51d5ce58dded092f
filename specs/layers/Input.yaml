title: Input makes a symbolic tensor with a batch axis, from which a model can be built
modes: [eager]
laws:
  from_config: It gives a tensor.
cases:
  shape:
    call: layers.Input((None, 3))
    modes: [symbolic]
    expect: {shape: [null, null, 3], dtype: float32}
  batch_size_and_dtype:
    call: layers.Input((3,), batch_size=5, dtype="int32")
    expect: {shape: [5, 3], dtype: int32}
  batch_shape:
    call: layers.Input(batch_shape=(5, 3))
    expect: {shape: [5, 3]}
  from_a_tensor:
    call: layers.Input(tensor=keras.KerasTensor((5, 3), "int32"), shape=(3,))
    expect: {shape: [5, 3], dtype: int32}
  a_model_casts_to_it:
    inputs: {x: {shape: [2, 3], dtype: int32}}
    layers:
      model: "(lambda i: keras.Model(i, ops.negative(i)))(layers.Input((3,)))"
    call: model(x)
    modes: [eager, jit]
    reference: -x
    expect: {dtype: float32}
  optional:
    inputs: {x: [[1, 2]]}
    layers:
      model: "(lambda a, b: keras.Model([a, b], layers.Lambda(lambda t: t[0])([a, b])))(layers.Input((2,)), layers.Input((2,), optional=True))"
    call: model([x, None])
    reference: x
  two_shapes:
    call: layers.Input((3,), batch_shape=(5, 4))
    expect: {raises: ValueError}
