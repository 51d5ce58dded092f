title: array makes a tensor, of the given dtype or the one that the data implies
inputs:
  x: {shape: [null, 3, 4], range: [-9, 9]}
call: ops.array(x)
reference: x
cases:
  from_tensor:
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric}}
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf]}
  casts:
    matrix: {target: [float16, int32]}
    call: ops.array(x, dtype=target)
    reference: x.astype(target)
    expect: {dtype: target}
  keeps_dtype:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  from_python_floats:
    call: ops.array([[1.5, 2, 3]])
    modes: [eager]
    expect: {values: [[1.5, 2, 3]], dtype: float32}
  from_python_integers:
    call: ops.array([1, -2])
    modes: [eager]
    expect: {values: [1, -2], dtype: int32}
  from_python_boolean:
    call: ops.array(True)
    modes: [eager]
    expect: {values: True, dtype: bool}
