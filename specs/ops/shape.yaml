title: shape gives a tuple of sizes, which other ops accept even when the batch is unknown
inputs:
  x: {shape: [null, 3, 4]}
cases:
  main:
    call: ops.convert_to_tensor(ops.shape(x), "int32")
    modes: [eager, jit]
    expect: {values: [2, 3, 4], dtype: int32}
  feeds_reshape:
    call: ops.reshape(x, (ops.shape(x)[0], ops.shape(x)[2], ops.shape(x)[1]))
    reference: x.reshape(2, 4, 3)
    modes: [eager, traced, jit]
    expect: {shape: [null, 4, 3]}
  unknown_size_is_none:
    call: x if ops.shape(x) == (None, 3, 4) else x[0]
    modes: [symbolic]
    expect: {shape: [null, 3, 4]}
  scalar:
    inputs: {x: nan}
    call: ops.convert_to_tensor(ops.shape(x) == ())
    modes: [eager]
    expect: {values: true}
