title: slice_update overwrites a block, whose start may be a tensor
inputs:
  x: {values: [[1, 2, 3, 4], [5, 6, 7, 8]], shape: [null, 4]}
  new: [[0, 9]]
call: ops.slice_update(ops.copy(x), (1, 2), new)
reference: np.block([[x[:1]], [x[1:, :2], new]])
cases:
  main:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric, new: numeric}}
  tensor_start_with_nan:
    inputs: {x: [[nan, 2, 3, 4], [5, 6, nan, 8]], new: [[inf, nan]], start: {values: [1, 2], dtype: int32}}
    call: ops.slice_update(ops.copy(x), start, new)
  leaves_its_input_alone:
    call: ops.slice_update(x, (1, 2), new)
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
