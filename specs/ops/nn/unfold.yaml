title: unfold lays out each patch of an image as a column, channel by channel
since: "3.12"
inputs:
  x: {shape: [2, 3, 5, 7]}
params: {args: {kernel_size: 2}}
call: ops.unfold(x, **args)
reference: ref.conv.unfold(x, **args)
cases:
  patches:
    params: {args: {kernel_size: (2, 3)}}
    expect: {shape: [2, 18, 20], dtype: float32, grad: {x: numeric}}
  arguments:
    matrix:
      args:
        - {kernel_size: 2, stride: (2, 3), padding: (1, 2)}
        - {kernel_size: 2, dilation: (3, 2), padding: 1}
        - {kernel_size: 2, dilation: 2, stride: 2}
  unknown_batch:
    inputs: {x: {shape: [null, 3, 5, 7]}}
    expect: {shape: [null, 12, 24]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[[nan, 1, 2], [3, 4, inf]]]]}
  needs_four_axes:
    inputs: {x: {shape: [3, 5, 7]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
