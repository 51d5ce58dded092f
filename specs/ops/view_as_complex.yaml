title: view_as_complex reads a last axis of size 2 as real and imaginary parts
since: "3.10"
inputs:
  x: {shape: [null, 3, 2]}
call: ops.view_as_complex(x)
reference: x[..., 0] + 1j * x[..., 1]
cases:
  main:
    expect: {shape: [null, 3], dtype: complex64}
  parts_stay_apart:
    inputs: {x: [[nan, 1], [2, inf], [3, nan]]}
    call: ops.real(ops.view_as_complex(x))
    reference: x[:, 0]
    modes: [eager]
  last_axis_is_not_two:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager]
    expect: {raises: ValueError}
