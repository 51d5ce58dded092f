title: A subclass of Initializer fills a layer's weights, and needs only get_config to be copied
python: custom.py
reference: np.arange(3, 9).reshape(2, 3)
modes: [eager]
cases:
  fills_a_weight:
    inputs: {x: [[1, 0], [0, 1]]}
    layers: {dense: "layers.Dense(3, kernel_initializer=Count(3))"}
    call: dense(x)
    modes: [eager, jit]
  gets_the_shape_and_dtype:
    call: ops.convert_to_tensor(layers.Layer().add_weight(shape=(2, 3), initializer=Count(3), dtype="float16"))
    expect: {dtype: float16}
  from_config: {call: "Count.from_config({'start': 3})((2, 3))"}
  clone: {call: "Count(3).clone()((2, 3))"}
  config_is_empty:
    call: initializers.Initializer().get_config() == {}
    expect: {values: true}
  call_is_abstract:
    call: initializers.Initializer()((2, 3))
    expect: {raises: NotImplementedError}
