title: to_categorical gives each class its row of the identity matrix
inputs: {x: {values: [[0, 3, 1], [2, 2, 0]], dtype: int32}}
modes: [eager]
cases:
  tensor:
    call: keras.utils.to_categorical(x, 5)
    reference: np.eye(5)[x]
    modes: [eager, jit]
  array:
    call: keras.utils.to_categorical(ops.convert_to_numpy(x))
    reference: np.eye(4)[x]
    # An array gives float64, except on the numpy backend, which takes it for a tensor.
    compare: &arrays [shape, values]
  list:
    call: keras.utils.to_categorical([2, 0])
    expect: {values: [[0, 0, 1], [1, 0, 0]]}
  number:
    call: keras.utils.to_categorical(1, 3)
    expect: {values: [0, 1, 0]}
  column_loses_its_last_axis:
    call: keras.utils.to_categorical(ops.convert_to_numpy(x)[:, :1], 3)
    reference: np.eye(3)[x[:, 0]]
    compare: *arrays
  too_few_classes:
    call: keras.utils.to_categorical([3], 3)
    expect: {raises: IndexError}
