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
    known:
      - when: {order: 1, mode: eager}
        fails: values
        because: Orders other than 2 go to `linalg.norm`, which for two axes is the induced matrix norm, not the norm of the elements.
        cause: normalize-takes-matrix-norm
        severity: serious
        owner: keras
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
    known:
      - fails: values
        because: The squared norm is bounded by the square of epsilon, which underflows to 0 in float16, so zeros are multiplied by infinity.
        cause: normalize-of-zeros-is-nan-in-float16
        severity: edge
        owner: keras
  order_must_be_a_positive_integer:
    params: {order: 0}
    modes: [eager]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "several_axes[order=1]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-23", gives: [-0.3940845, -0.08429024, 0.3279512, 0.2048634, -0.3609486, 0.4423167, 0.04473605, -0.1387937, -0.07257567, 0.4733931, -0.4506392, 0.286749, -0.112866, -0.3666984, 0.2432131, -0.1724907, -0.4784783, -0.4042881, -0.08504067, -0.01670206, 0.3249052, -0.2290136, 0.1298434, -0.4300201]}
  - {case: "zeros_in_float16", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float16", at: "0-1", gives: [nan, nan]}
