title: convert_to_tensor makes a backend tensor of the given dtype, or of the input's own
inputs:
  x: {shape: [null, 3]}
call: ops.convert_to_tensor(x, "float16")
reference: x
cases:
  main:
    expect: {shape: [null, 3], dtype: float16}
  leaves_a_tensor_alone:
    inputs: {x: [nan, inf, 1]}
    call: ops.convert_to_tensor(x, sparse=False, ragged=False)
    expect: {dtype: float32}
  gradient:
    call: ops.convert_to_tensor(x)
    modes: [grad]
    expect: {grad: {x: numeric}}
  python_floats:
    call: ops.convert_to_tensor([[1.5, nan], [2, 3]])
    modes: [eager]
    expect: {values: [[1.5, nan], [2, 3]], dtype: float32}
  python_integers:
    call: ops.convert_to_tensor([1, -2])
    modes: [eager]
    expect: {values: [1, -2], dtype: int32}
  python_bool:
    call: ops.convert_to_tensor(True)
    modes: [eager]
    expect: {values: true, dtype: bool}
  python_values_with_a_dtype:
    matrix: {dtype: [float16, bfloat16, uint8]}
    call: ops.convert_to_tensor([1, 0, 3], dtype)
    modes: [eager]
    expect: {values: [1, 0, 3], dtype: dtype}
