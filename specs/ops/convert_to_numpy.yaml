title: convert_to_numpy gives a NumPy array with the tensor's values and dtype
inputs:
  x: [[nan, 1, inf], [2, -inf, 3]]
# Of the backends' own tensors, none has `flags` but NumPy's.
call: ops.convert_to_tensor(ops.convert_to_numpy(x)) if ops.convert_to_numpy(x).flags else None
reference: x
modes: [eager]
cases:
  main:
    expect: {shape: [2, 3], dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 3]}}
    expect: {dtype: dtype}
  variable:
    call: ops.convert_to_tensor(ops.convert_to_numpy(keras.Variable(x)))
  symbolic_tensor:
    call: ops.convert_to_numpy(x)
    modes: [symbolic]
    expect: {raises: ValueError}
