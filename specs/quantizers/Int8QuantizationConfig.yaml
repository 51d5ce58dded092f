title: Int8QuantizationConfig chooses how weights and inputs are rounded
since: "3.13"
python: quantized.py
inputs:
  x: {shape: [2, 6]}
  w: {shape: [6, 5]}
layers:
  config: keras.quantizers.Int8QuantizationConfig()
  dense: quantized(layers.Dense(5, use_bias=False), x, [w], copied(config))
call: dense(x)
modes: [eager]
cases:
  default:
    reference: ref.quantization.product(x, w, "int8")
  mode:
    call: config.mode
    expect: {values: int8, dtype: string}
  weights_only:
    layers: {config: keras.quantizers.Int8QuantizationConfig(activation_quantizer=None)}
    call: (dense(x), reloaded(dense, x)(x))
    reference: (x @ ref.quantization.rounded(w, "int8"),) * 2
  weights_only_in_EinsumDense:
    layers:
      config: keras.quantizers.Int8QuantizationConfig(activation_quantizer=None)
      dense: quantized(layers.EinsumDense("ab,bc->ac", 5), x, [w], config)
    reference: x @ ref.quantization.rounded(w, "int8")
  own_quantizers:
    layers:
      config: keras.quantizers.Int8QuantizationConfig(weight_quantizer=keras.quantizers.AbsMaxQuantizer(0, (-31, 31)), activation_quantizer=keras.quantizers.AbsMaxQuantizer(-1, (-15, 15)))
    call: (dense(x), reloaded(dense, x)(x))
    reference: (np.divide(*ref.quantization.abs_max(x, -1, (-15, 15))) @ np.divide(*ref.quantization.abs_max(w, 0, (-31, 31))),) * 2
  weights_that_are_not_int8:
    call: keras.quantizers.Int8QuantizationConfig(keras.quantizers.AbsMaxQuantizer(output_dtype="int16"))
    expect: {raises: {type: ValueError, match: output_dtype='int8'}}
