title: normalize divides by the norm along the given axes, or by epsilon if that is larger
since: "3.1"
inputs:
  x: {shape: [null, 3, 4]}
params: {axis: -1, order: 2}
call: ops.normalize(x, axis=axis, order=order)
reference: x / np.maximum((np.abs(x) ** order).sum(axis, keepdims=True) ** (1 / order), 1e-7)
cases:
  defaults:
    call: ops.normalize(x)
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric}}
  orders:
    matrix: {order: [1, 3]}
    params: {axis: 1}
  several_axes:
    matrix: {order: [1, 2]}
    params: {axis: (1, 2)}
    modes: [eager, symbolic]
  epsilon:
    matrix: {order: [1, 2]}
    inputs: {x: [[0.1, 0.2], [3, 4]]}
    call: ops.normalize(x, order=order, epsilon=0.5)
    reference: x / np.maximum(np.linalg.norm(x, order, -1, keepdims=True), 0.5)
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_infinity_and_tiny_norms:
    inputs: {x: [[nan, 1], [inf, 1], [0, 0], [3e-8, 4e-8]]}
  zeros_in_float16:
    inputs: {x: {values: [[0, 0], [3, 4]], dtype: float16}}
    modes: [eager]
  order_must_be_a_positive_integer:
    params: {order: 0}
    modes: [eager]
    expect: {raises: ValueError}
