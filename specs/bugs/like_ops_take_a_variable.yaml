title: ones_like and empty_like take a layer's variable as they take a tensor
since: "3.13"
modes: [eager]
cases:
  ones_like:
    call: ops.ones_like(keras.Variable([1.0, 2.0]))
    expect: {values: [1, 1], dtype: float32}
  empty_like:
    call: ops.empty_like(keras.Variable([1.0, 2.0]))
    expect: {shape: [2], dtype: float32}
    compare: [shape, dtype]
