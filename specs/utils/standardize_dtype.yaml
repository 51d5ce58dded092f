title: standardize_dtype names a dtype however it is spelt
modes: [eager]
cases:
  of_a_tensor:
    matrix: {dtype: [float32, bfloat16, int8, bool]}
    inputs: {x: {shape: [2]}}
    call: keras.utils.standardize_dtype(x.dtype)
    reference: str(dtype)
  of_python:
    call: str([keras.utils.standardize_dtype(one) for one in (None, bool, float, str)])
    reference: str(["float32", "bool", "float32", "string"])
  unknown:
    call: keras.utils.standardize_dtype("float33")
    expect: {raises: {type: ValueError, match: float33}}
