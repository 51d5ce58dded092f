title: quantize_and_dequantize rounds to the nearest finite float8, in units of the scale
since: "3.3"
inputs:
  x: {shape: [null, 16], range: [-3, 3]}
  scale: 0.3
matrix: {kind: [float8_e4m3fn, float8_e5m2]}
call: keras.quantizers.quantize_and_dequantize(x, scale, kind, "float32")
reference: ref.quantization.nearest_float(x, kind, scale)
modes: [eager]
cases:
  main:
    also: [symbolic, traced, jit]
    expect:
      shape: [null, 16]
      dtype: float32
      # Half the spacing of a float with 3 or 2 bits of fraction, or of e4m3's subnormal numbers.
      holds: np.abs(result - x) <= np.maximum(np.abs(x) / (16 if kind == "float8_e4m3fn" else 8), scale / 1024)
  saturates:
    inputs: {x: [500, -1e6, inf, -inf, nan], scale: 1}
  ties_and_subnormal_numbers:
    inputs: {x: [1.0625, 1.1875, 1.125, 1.375, 0.003, 0.0009, 0.00002, 0.000007, 0], scale: 1}
  scale_for_each_column:
    inputs: {scale: {shape: [16], range: [0.001, 2]}}
  half_precision:
    matrix: {dtype: [float16, bfloat16], kind: [float8_e4m3fn, float8_e5m2]}
    inputs: {scale: {values: 0.25, dtype: float32}}
    call: keras.quantizers.quantize_and_dequantize(x, scale, quantized_dtype=kind, compute_dtype=dtype)
    expect: {dtype: dtype}
  not_a_float_dtype:
    matrix: {kind: [int8]}
    expect: {raises: {type: ValueError, match: finfo}}
