title: TernaryQuantizationConfig selects the ternary mode, and has no settings
since: "3.16"
python: quantized.py
inputs:
  x: {shape: [2, 6]}
  w: {shape: [6, 5]}
layers:
  config: keras.quantizers.TernaryQuantizationConfig()
modes: [eager]
cases:
  main:
    call: quantized(layers.Dense(5, use_bias=False), x, [w], copied(config))(x)
    reference: x @ np.multiply(*ref.quantization.ternary(w))
  mode:
    call: (config.mode, len(config.get_config()))
    reference: ("ternary", 0)
  takes_no_quantizer:
    call: keras.quantizers.TernaryQuantizationConfig(weight_quantizer=keras.quantizers.AbsMaxQuantizer())
    expect: {raises: {type: TypeError, match: weight_quantizer}}
