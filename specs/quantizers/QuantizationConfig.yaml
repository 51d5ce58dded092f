title: A QuantizationConfig holds two quantizers, and its subclass names the mode
since: "3.13"
python: custom.py
inputs:
  x: {shape: [2, 6]}
  w: {shape: [6, 5]}
modes: [eager]
cases:
  config:
    layers: {one: "keras.quantizers.QuantizationConfig(weight_quantizer=keras.quantizers.AbsMaxQuantizer(0), activation_quantizer=keras.quantizers.AbsMaxQuantizer(1, (-8, 7)))"}
    call: "[(copy.weight_quantizer(w), copy.activation_quantizer(x)) for copy in [one.from_config(one.get_config())]]"
    reference: (ref.quantization.abs_max(w, 0), ref.quantization.abs_max(x, 1, (-8, 7)))
  no_quantizers_by_default:
    call: "[(one.weight_quantizer is None, one.activation_quantizer is None) for one in [keras.quantizers.QuantizationConfig()]]"
    reference: (True, True)
  subclass:
    call: dense(w, Named("int8", weight_quantizer=Sixteenths()))(x)
    reference: x @ np.rint(16 * w) / 16
  the_base_class_has_no_mode:
    call: dense(w, keras.quantizers.QuantizationConfig())
    expect: {raises: {type: NotImplementedError, match: Subclasses must implement}}
  unknown_mode:
    call: dense(w, Named("int5"))
    expect: {raises: {type: ValueError, match: Invalid quantization mode}}
