title: reshape keeps the elements in row-major order
inputs:
  x: {shape: [2, 3, 4]}
params:
  newshape: (4, -1)
call: ops.reshape(x, newshape)
reference: np.reshape(x, newshape)
cases:
  infers_one_size:
    expect: {shape: [4, 6], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  unknown_batch:
    inputs: {x: {shape: [null, 3, 4]}}
    params: {newshape: (-1, 2, 6)}
    expect: {shape: [null, 2, 6]}
  transposed_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    call: ops.reshape(ops.transpose(x), (2, 3))
    reference: x.T.reshape(2, 3)
  to_a_scalar:
    inputs: {x: [[5]]}
    params: {newshape: []}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {newshape: (2, 0)}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  two_inferred_sizes:
    params: {newshape: (-1, -1)}
    modes: [symbolic]
    expect:
      raises: {type: ValueError, match: "-1"}
  wrong_size:
    params: {newshape: (5, 5)}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "total size|cannot reshape|requested shape|invalid for input of size"}}
