title: norm gives the vector or matrix norm that `ord` names
since: "3.1"
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {axis: -1}}
call: ops.linalg.norm(x, **args)
reference: np.linalg.norm(x, **args)
expect: {dtype: float32}
laws:
  axes_in_any_order: For a matrix norm, the first axis is that of the rows.
cases:
  euclidean:
    expect: {shape: [null, 3], grad: {x: numeric}}
  arguments:
    matrix:
      args: [{ord: 1, axis: 1, keepdims: True}, {ord: inf, axis: (2, 1)}]
  vector_orders:
    inputs: {x: [[3, -4, 1], [0.5, 0, -2]]}
    matrix: {ord: [0, -1, 3, inf, -inf]}
    call: ops.linalg.norm(x, ord, axis=1)
    reference: np.linalg.norm(x, ord, axis=1)
    modes: [eager, symbolic]
  matrix_orders:
    inputs: {x: {shape: [3, 4]}}
    matrix: {ord: [None, fro, nuc, 1, -1, 2, -2, -inf]}
    call: ops.linalg.norm(x, ord)
    reference: np.linalg.norm(x, ord)
    modes: [eager, symbolic]
  spectral_with_keepdims:
    params: {args: {ord: 2, axis: (-2, -1), keepdims: True}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_and_infinities:
    inputs: {x: [[nan, 1], [-inf, 1], [3, 4]]}
  matrix_order_for_a_vector:
    params: {args: {ord: fro, axis: 1}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "Invalid .*ord.* for vector|must be a 2-tuple"}}
