title: Int4QuantizationConfig chooses the groups of weights, and whether inputs are rounded
since: "3.14"
python: quantized.py
inputs:
  x: {shape: [2, 6]}
  w: {shape: [6, 5]}
layers:
  config: keras.quantizers.Int4QuantizationConfig()
  dense: quantized(layers.Dense(5, use_bias=False), x, [w], copied(config))
call: dense(x)
modes: [eager]
cases:
  groups_of_128_by_default:
    inputs: {x: {shape: [2, 130], range: [0, 0.1]}, w: {shape: [130, 5]}}
    reference: ref.quantization.product(x, w, "int4/128")
  mode:
    call: (config.mode, config.block_size, dense.dtype_policy.name)
    reference: ("int4", 128, "int4/128_from_float32")
  block_sizes:
    matrix: {size: [null, -1, 1, 4]}
    layers: {config: keras.quantizers.Int4QuantizationConfig(block_size=size)}
    reference: ref.quantization.product(x, w, f"int4/{size or -1}")
  own_quantizers:
    matrix: {einsum: [false, true]}
    layers:
      config: keras.quantizers.Int4QuantizationConfig(weight_quantizer=keras.quantizers.AbsMaxQuantizer(0, (-8, 7), 0.5), activation_quantizer=keras.quantizers.AbsMaxQuantizer(), block_size=None)
      dense: quantized(layers.EinsumDense("ab,bc->ac", 5) if einsum else layers.Dense(5, use_bias=False), x, [w], config)
    call: (dense(x), reloaded(dense, x)(x))
    reference: (ref.quantization.rounded(x, "int8", -1) @ np.divide(*ref.quantization.abs_max(w, 0, (-8, 7), 0.5)),) * 2
  config_from_before_there_were_groups:
    call: keras.quantizers.Int4QuantizationConfig.from_config({}).block_size is None
    expect: {values: true}
  invalid_block_size:
    matrix: {size: [0, -2]}
    call: keras.quantizers.Int4QuantizationConfig(block_size=size)
    expect: {raises: {type: ValueError, match: block_size must be}}
  groups_with_a_quantizer:
    call: keras.quantizers.Int4QuantizationConfig(activation_quantizer=keras.quantizers.AbsMaxQuantizer())
    expect: {raises: {type: ValueError, match: does not support custom quantizers}}
  weights_that_are_not_int4:
    matrix: {settings: [{}, {value_range: [-8, 7], output_dtype: int16}]}
    call: keras.quantizers.Int4QuantizationConfig(keras.quantizers.AbsMaxQuantizer(**settings), block_size=-1)
    expect: {raises: {type: ValueError, match: requires a weight_quantizer}}
