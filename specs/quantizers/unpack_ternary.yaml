title: unpack_ternary reads five codes from each byte, and drops the padding
since: "3.16"
inputs:
  x: {shape: [7, 5, 3], range: [-1, 1], dtype: int8}
modes: [eager]
cases:
  main:
    inputs: {x: {values: [[242, 0], [122, 5]], shape: [null, 2], dtype: uint8}}
    call: keras.quantizers.unpack_ternary(x, 7, 1)
    also: [traced, jit]
    expect: {values: [[1, 1, 1, 1, 1, -1, -1], [1, 0, 0, 0, 0, 1, 0]], shape: [null, 7], dtype: int8}
  every_byte:
    matrix: {stored: [int8, uint8]}
    call: keras.quantizers.unpack_ternary(ops.cast(ops.arange(243) - 256 * (ops.arange(243) // 128) * (stored == "int8"), stored), 243 * 5)
    reference: (np.arange(243)[:, None] // 3 ** np.arange(5) % 3 - 1).ravel()
    expect: {dtype: int8}
  undoes_packing:
    matrix: {axis: [0, 1, 2, -2]}
    call: keras.quantizers.unpack_ternary(keras.quantizers.pack_ternary(x, axis)[0], orig_len=x.shape[axis], axis=axis)
    reference: x
  bytes_of_another_dtype:
    call: keras.quantizers.unpack_ternary(ops.cast(x, "int32"), 5)
    expect: {raises: {type: TypeError, match: expects a `uint8` or `int8`}}
