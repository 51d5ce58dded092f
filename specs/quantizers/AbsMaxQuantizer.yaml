title: AbsMaxQuantizer applies abs_max_quantize with its settings
since: "3.1"
inputs:
  x: {shape: [null, 3, 4], range: [-3, 2]}
modes: [eager]
cases:
  main:
    call: keras.quantizers.AbsMaxQuantizer(1)(x)
    reference: ref.quantization.abs_max(x, 1)
    also: [traced]
    expect: {outputs: [{shape: [null, 3, 4], dtype: int8}, {shape: [null, 1, 4], dtype: float32}]}
  last_axis_by_default:
    call: keras.quantizers.AbsMaxQuantizer()(x)
    reference: ref.quantization.abs_max(x, -1)
  axis_of_the_call_wins:
    matrix: {to_numpy: [false, true]}
    call: keras.quantizers.AbsMaxQuantizer(1)(x, axis=0, to_numpy=to_numpy)
    reference: ref.quantization.abs_max(x, 0)
  settings_survive_its_config:
    layers: {one: "keras.quantizers.AbsMaxQuantizer(axis=[0, 2], value_range=(-100, 300), epsilon=0.25, output_dtype='int16')"}
    call: (one(x), one.from_config(one.get_config())(x))
    reference: ref.quantization.abs_max(x, (0, 2), (-100, 300), 0.25) * 2
    expect: {outputs: [{dtype: int16}, {dtype: float32}, {dtype: int16}, {dtype: float32}]}
  range_too_wide_for_int8:
    matrix: {value_range: [[-129, 127], [-128, 128]]}
    call: keras.quantizers.AbsMaxQuantizer(0, value_range)
    expect: {raises: {type: ValueError, match: requires value_range}}
