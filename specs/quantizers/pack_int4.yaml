title: pack_int4 stores two codes in each byte, with the first in the lowest bits
since: "3.11"
inputs:
  x: {shape: [5, 4, 3], range: [-8, 7], dtype: int8}
# It packs with NumPy, so it cannot be traced.
modes: [eager]
cases:
  main:
    inputs: {x: {values: [[-8, 7, -1], [1, -8, 0]], dtype: int8}}
    call: keras.quantizers.pack_int4(x, 1)[0]
    expect: {values: [[120, 15], [-127, 0]], dtype: int8}
  axes:
    matrix: {axis: [0, 1, 2, -1, -2]}
    define: {packed: "ref.quantization.pack(x, 4, axis)"}
    call: keras.quantizers.pack_int4(x, axis=axis)
    reference: (packed, packed.shape, x.shape[axis])
  first_axis_by_default:
    call: keras.quantizers.pack_int4(x)[0]
    reference: ref.quantization.pack(x, 4, 0)
  unsigned:
    inputs: {x: {shape: [5, 4, 3], range: [0, 15], dtype: uint8}}
    call: keras.quantizers.pack_int4(x, dtype="uint8")[0]
    reference: ref.quantization.pack(x, 4, 0, "uint8")
    expect: {dtype: uint8}
  one_code:
    inputs: {x: {values: [-1], dtype: int8}}
    call: keras.quantizers.pack_int4(x)
    reference: (np.array([15]), 1, 1)
  codes_of_another_dtype:
    matrix: {given: [uint8, int32, float32]}
    call: keras.quantizers.pack_int4(ops.cast(x, given))
    expect: {raises: {type: TypeError, match: Expected int8 tensor}}
  dtype_that_is_no_byte:
    call: keras.quantizers.pack_int4(ops.cast(x, "int32"), dtype="int32")
    expect: {raises: {type: ValueError, match: Expected dtype}}
  axis_out_of_range:
    call: keras.quantizers.pack_int4(x, 3)
    expect: {raises: {type: ValueError, match: out of bounds}}
