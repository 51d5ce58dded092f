title: abs_max_quantize_grouped_with_zero_point spreads the codes over each group of rows and zero
since: "3.14"
inputs:
  x: {shape: [7, 3], range: [-1, 3]}
modes: [eager]
matrix: {to_numpy: [false, true]}
cases:
  main:
    matrix: {}
    call: keras.quantizers.abs_max_quantize_grouped_with_zero_point(x, 3)
    reference: ref.quantization.grouped(x, 3)
    also: [traced, jit]
    expect:
      outputs: [{shape: [7, 3], dtype: int8}, {shape: [3, 3], dtype: float32}, {shape: [3, 3], dtype: int8}]
      # Rounding the zero point moves the grid by at most half a step, so every value is still that near to it.
      holds: np.abs((result[0] - result[2].repeat(3, 0)[:7]) * result[1].repeat(3, 0)[:7] - x) <= 0.5001 * result[1].repeat(3, 0)[:7]
  block_sizes:
    matrix: {size: [1, 3, 7, 128], to_numpy: [false, true]}
    call: keras.quantizers.abs_max_quantize_grouped_with_zero_point(x, block_size=size, to_numpy=to_numpy)
    reference: ref.quantization.grouped(x, size)
  settings:
    call: keras.quantizers.abs_max_quantize_grouped_with_zero_point(x, 3, value_range=(-100, 100), dtype="int16", epsilon=0.5, to_numpy=to_numpy)
    reference: ref.quantization.grouped(x, 3, (-100, 100), 0.5)
    expect: {outputs: [{dtype: int16}, {dtype: float32}, {dtype: int8}]}
  groups_of_one_sign_or_of_zeros:
    inputs: {x: [[2, -2, 0, 5], [3, -3, 0, 5]]}
    call: keras.quantizers.abs_max_quantize_grouped_with_zero_point(x, 2, to_numpy=to_numpy)
    reference: ref.quantization.grouped(x, 2)
  half_precision:
    matrix: {dtype: [float16, bfloat16], to_numpy: [false, true]}
    inputs: {x: [[-1, 0], [2.75, 0], [0.3, 0]]}
    call: keras.quantizers.abs_max_quantize_grouped_with_zero_point(x, 3, to_numpy=to_numpy)
    reference: ref.quantization.grouped(x, 3)
    expect: {outputs: [{dtype: int8}, {dtype: dtype}, {dtype: int8}]}
  not_a_matrix:
    matrix: {}
    call: keras.quantizers.abs_max_quantize_grouped_with_zero_point(x[0], 3, to_numpy=True)
    expect: {raises: {type: ValueError, match: unpack}}
