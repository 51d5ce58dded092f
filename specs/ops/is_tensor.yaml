title: is_tensor is true of the backend's own tensors, and false of Python values
inputs:
  x: [nan, 1]
modes: [eager]
cases:
  tensor:
    call: ops.convert_to_tensor(ops.is_tensor(x))
    also: [jit]
    expect: {values: true, dtype: bool}
  python_values:
    call: ops.convert_to_tensor([ops.is_tensor(value) for value in ([1.0], 2, None, "text")])
    expect: {values: [false, false, false, false]}
  symbolic_tensor:
    call: x[:1] if ops.is_tensor(x) else x
    modes: [symbolic]
    expect: {shape: [2]}
