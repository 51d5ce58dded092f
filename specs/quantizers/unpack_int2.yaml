title: unpack_int2 reads four codes from each byte, and drops the padding
since: "3.16"
inputs:
  x: {shape: [5, 4, 3], range: [-2, 1], dtype: int8}
define:
  fields: np.arange(256)[:, None] // 2 ** np.arange(0, 8, 2) % 4
modes: [eager]
cases:
  main:
    inputs: {x: {values: [[-55, 2], [-1, 0]], shape: [null, 2], dtype: int8}}
    call: keras.quantizers.unpack_int2(x, 5, 1)
    also: [traced, jit]
    expect: {values: [[1, -2, 0, -1, -2], [-1, -1, -1, -1, 0]], shape: [null, 5], dtype: int8}
  every_byte:
    matrix: {stored: [int8, uint8], read: [int8, uint8]}
    call: keras.quantizers.unpack_int2(ops.cast(ops.arange(256) - 256 * (ops.arange(256) // 128) * (stored == "int8"), stored), 256 * 4, dtype=read)
    reference: (fields - 4 * (fields > 1) * (read == "int8")).ravel()
    expect: {dtype: read}
  undoes_packing:
    matrix: {axis: [0, 1, 2, -1, -2]}
    call: keras.quantizers.unpack_int2(keras.quantizers.pack_int2(x, axis)[0], orig_len=x.shape[axis], axis=axis)
    reference: x
    expect: {dtype: int8}
  bytes_of_another_dtype:
    call: keras.quantizers.unpack_int2(ops.cast(x, "int32"), 5)
    expect: {raises: {type: TypeError, match: Expected int8 or uint8 tensor}}
  dtype_that_is_no_byte:
    call: keras.quantizers.unpack_int2(x, 5, dtype="int32")
    expect: {raises: {type: ValueError, match: Expected dtype}}
  axis_out_of_range:
    call: keras.quantizers.unpack_int2(x, 5, 3)
    expect: {raises: {type: ValueError, match: out of bounds}}
