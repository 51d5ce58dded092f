title: quantizers.get makes a quantizer from a name, a class or a config
since: "3.1"
inputs:
  x: {shape: [2, 3]}
reference: ref.quantization.abs_max(x, 0)
modes: [eager]
cases:
  name:
    matrix: {name: [AbsMaxQuantizer, abs_max_quantizer]}
    call: keras.quantizers.get(name, axis=0)(x)
  class:
    call: keras.quantizers.get(keras.quantizers.AbsMaxQuantizer, axis=0)(x)
  instance:
    call: keras.quantizers.get(identifier=keras.quantizers.AbsMaxQuantizer(0))(x)
  config:
    call: "keras.quantizers.get({'class_name': 'AbsMaxQuantizer', 'config': {'axis': 0}})(x)"
  none:
    call: keras.quantizers.get(None) is None
    expect: {values: true}
  unknown:
    matrix: {identifier: [abs_max, 3]}
    call: keras.quantizers.get(identifier)
    expect: {raises: {type: ValueError, match: Could not interpret}}
