title: trapezoid integrates samples as if straight lines joined them
since: "3.12"
inputs:
  y: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.trapezoid(y, **args)
reference: np.trapezoid(y, **args)
expect: {dtype: float32}
cases:
  unit_spacing:
    expect: {shape: [null, 3], grad: {y: numeric}}
  spacing_and_axis:
    params: {args: {dx: 0.25, axis: 1}}
  sample_points:
    inputs: {x: [0, 0.5, 2, 2.25]}
    call: ops.trapezoid(y, x)
    reference: np.trapezoid(y, x)
  sample_points_on_another_axis:
    inputs: {y: {shape: [3, 3]}, x: [0, 0.5, 2]}
    call: ops.trapezoid(y, x, axis=0)
    reference: np.trapezoid(y, x, axis=0)
    modes: [eager, symbolic]
  one_sample:
    inputs: {y: [[3], [5]]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {y: [1, 4, 2]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_and_infinities:
    inputs: {y: [[1, nan, 2], [1, inf, 2], [1, 2, 4]]}
