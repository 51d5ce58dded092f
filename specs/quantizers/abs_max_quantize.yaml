title: abs_max_quantize scales the largest size along an axis to the highest code, and rounds
since: "3.1"
inputs:
  x: {shape: [null, 3, 4], range: [-3, 2]}
modes: [eager]
cases:
  main:
    call: keras.quantizers.abs_max_quantize(x, -1)
    reference: ref.quantization.abs_max(x, -1)
    also: [symbolic, traced, jit]
    expect:
      outputs: [{shape: [null, 3, 4], dtype: int8}, {shape: [null, 3, 1], dtype: float32}]
      # Rounding moves a value by at most half a step, and a step is 1 / scale.
      holds: np.abs(result[0] / result[1] - x) <= 0.5001 / result[1]
  axes:
    matrix: {axis: [0, -2, [0, 2], null], to_numpy: [false, true]}
    call: keras.quantizers.abs_max_quantize(x, axis, to_numpy=to_numpy)
    reference: ref.quantization.abs_max(x, axis)
    expect: {outputs: [{dtype: int8}, {dtype: float32}]}
  other_codes:
    matrix: {codes: [[[-8, 7], int8], [[-3, 7], int8], [[0, 255], uint8], [[-1000, 1000], int16]], to_numpy: [false, true]}
    call: keras.quantizers.abs_max_quantize(x, 1, value_range=codes[0], dtype=codes[1], to_numpy=to_numpy)[0]
    reference: ref.quantization.abs_max(x, 1, codes[0])[0]
    expect: {dtype: "codes[1]"}
  epsilon:
    matrix: {to_numpy: [false, true]}
    call: keras.quantizers.abs_max_quantize(x, -1, epsilon=0.5, to_numpy=to_numpy)
    reference: ref.quantization.abs_max(x, -1, epsilon=0.5)
  ties_go_to_the_even_code:
    matrix: {to_numpy: [false, true]}
    inputs: {x: [127, 0.5, 1.5, 2.5, -0.5, -1.5]}
    call: keras.quantizers.abs_max_quantize(x, 0, epsilon=0.0, to_numpy=to_numpy)[0]
    expect: {values: [127, 0, 2, 2, 0, -2]}
  zeros_and_extremes:
    matrix: {to_numpy: [false, true]}
    inputs: {x: [[0, 0], [1e30, -3e29], [1e-9, 0]]}
    call: keras.quantizers.abs_max_quantize(x, -1, to_numpy=to_numpy)
    reference: ref.quantization.abs_max(x, -1)
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  half_precision:
    matrix: {dtype: [float16, bfloat16], to_numpy: [false, true]}
    # The scale is 32, so that nothing but the codes is rounded.
    inputs: {x: [3.96875, -1.01, 0.26, 2]}
    call: keras.quantizers.abs_max_quantize(x, 0, to_numpy=to_numpy)
    reference: ref.quantization.abs_max(x, 0)
    expect: {outputs: [{dtype: int8}, {dtype: dtype}]}
  small_float16:
    inputs: {x: {values: [0.001, -0.0004, 0.0001], dtype: float16}}
    call: keras.quantizers.abs_max_quantize(x, 0)[0]
    reference: ref.quantization.abs_max(x, 0)[0]
  axis_out_of_range:
    call: keras.quantizers.abs_max_quantize(x, 3, to_numpy=True)
    expect: {raises: {type: ValueError, match: axis 3}}
