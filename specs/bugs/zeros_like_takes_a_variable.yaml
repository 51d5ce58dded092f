title: zeros_like takes a layer's variable as it takes a tensor
call: ops.zeros_like(keras.Variable([1.0, 2.0]))
modes: [eager]
expect: {values: [0, 0], dtype: float32}
