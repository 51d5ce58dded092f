title: size counts the elements
inputs:
  x: {shape: [2, 3, 4]}
call: ops.convert_to_tensor(ops.size(x))
reference: x.size
modes: [eager]
cases:
  main:
    also: [jit]
    expect: {shape: [], dtype: int32}
  scalar:
    inputs: {x: nan}
  empty:
    inputs: {x: {shape: [0, 3]}}
  is_a_python_integer_when_symbolic:
    call: ops.reshape(x, (ops.size(x),))
    reference: x.ravel()
    modes: [eager, symbolic, traced]
  is_none_with_an_unknown_batch:
    inputs: {x: {shape: [null, 3]}}
    call: x if ops.size(x) is None else x[:, 0]
    reference: null
    expect: {shape: [null, 3]}
    modes: [symbolic]
