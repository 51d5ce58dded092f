title: quantizers.serialize gives a quantizer's class and settings
since: "3.1"
modes: [eager]
cases:
  main:
    layers: {saved: "keras.quantizers.serialize(keras.quantizers.AbsMaxQuantizer(0, epsilon=0.5, output_dtype='int16'))"}
    call: (saved["class_name"], saved["config"]["epsilon"], saved["config"]["output_dtype"])
    reference: ("AbsMaxQuantizer", 0.5, "int16")
  none:
    call: keras.quantizers.serialize(None) is None
    expect: {values: true}
  quantizer_with_no_config:
    call: keras.quantizers.serialize(keras.quantizers.Quantizer())
    expect: {raises: {type: NotImplementedError, match: does not implement get_config}}
