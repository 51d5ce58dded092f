title: full repeats one value over a shape, in floatx unless a dtype is given
params: {shape: (2, 3), value: 2.5}
call: ops.full(shape, value)
reference: np.full(shape, value)
cases:
  scalar:
    matrix: {value: [2.5, nan]}
    expect: {dtype: float32}
  integer_gives_floatx:
    params: {value: 7}
    modes: [eager]
    expect: {dtype: float32}
  tensor_value:
    inputs: {fill: 1.5}
    call: ops.full(shape, fill)
    reference: np.full(shape, fill)
    expect: {dtype: float32, grad: {fill: 6}}
  row_broadcasts:
    inputs: {fill: [1, 2, 3]}
    call: ops.full(shape, fill)
    reference: np.full(shape, fill)
    modes: [eager, symbolic]
  column_broadcasts:
    inputs: {fill: [[1], [2]]}
    call: ops.full(shape, fill)
    reference: np.full(shape, fill)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    params: {value: 1}
    call: ops.full(shape, value, dtype=dtype)
    modes: [eager]
    expect: {dtype: dtype}
  scalar_and_empty_shapes:
    matrix: {shape: [[], [0, 3]]}
    modes: [eager]
