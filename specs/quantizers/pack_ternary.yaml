title: pack_ternary stores five codes in each byte, as digits in base 3
since: "3.16"
inputs:
  x: {shape: [7, 5, 3], range: [-1, 1], dtype: int8}
# It packs with NumPy, so it cannot be traced.
modes: [eager]
cases:
  main:
    inputs: {x: {values: [1, 1, 1, 1, 1, -1, -1, -1, -1, -1, 1], dtype: int8}}
    call: keras.quantizers.pack_ternary(x)[0]
    # The last byte is padded with zeros, whose digit is 1: 2 + 3 + 9 + 27 + 81.
    expect: {values: [242, 0, 122], dtype: uint8}
  axes:
    matrix: {axis: [0, 1, 2, -2]}
    define: {packed: "ref.quantization.pack_ternary(x, axis)"}
    call: keras.quantizers.pack_ternary(x, axis=axis)
    reference: (packed, packed.shape, x.shape[axis])
  floats_are_rounded_and_clipped:
    matrix: {dtype: [float32, bfloat16]}
    inputs: {x: [0.4, -0.6, 1.6, -7, 0.9]}
    call: keras.quantizers.pack_ternary(x)[0]
    reference: ref.quantization.pack_ternary(np.array([0, -1, 1, -1, 1]))
    expect: {dtype: uint8}
  axis_out_of_range:
    call: keras.quantizers.pack_ternary(x, 3)
    expect: {raises: {type: ValueError, match: out of bounds}}
