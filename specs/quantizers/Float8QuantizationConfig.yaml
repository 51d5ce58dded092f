title: Float8QuantizationConfig selects the float8 mode, and has no settings
since: "3.13"
python: quantized.py
inputs:
  x: {shape: [2, 6]}
  w: {shape: [6, 5]}
layers:
  config: keras.quantizers.Float8QuantizationConfig()
modes: [eager]
cases:
  main:
    call: quantized(layers.Dense(5, use_bias=False), x, [w], copied(config))(x)
    reference: ref.quantization.nearest_float(x, "float8_e4m3fn") @ ref.quantization.nearest_float(w, "float8_e4m3fn")
  mode:
    call: (config.mode, len(config.get_config()))
    reference: ("float8", 0)
  takes_no_quantizer:
    call: keras.quantizers.Float8QuantizationConfig(weight_quantizer=keras.quantizers.AbsMaxQuantizer())
    expect: {raises: {type: TypeError, match: weight_quantizer}}
