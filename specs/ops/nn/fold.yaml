title: fold adds each column to the patch of the image that unfold would take it from
since: "3.14"
inputs:
  x: {shape: [null, 18, 20]}
params: {args: {output_size: (5, 7), kernel_size: (2, 3)}}
call: ops.fold(x, **args)
reference: ref.conv.fold(x, **args)
cases:
  overlapping_patches:
    expect: {shape: [null, 3, 5, 7], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  arguments:
    matrix:
      args:
        - {output_size: (7, 11), kernel_size: 3, stride: (2, 3), padding: (1, 2)}
        - {output_size: 8, kernel_size: (2, 3), dilation: (3, 2)}
  patches_stop_short_of_the_edge:
    inputs: {x: {shape: [2, 4, 6]}}
    params: {args: {output_size: (5, 7), kernel_size: 2, stride: 2}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [2, 18, 20], range: [-0.2, 0.2]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[nan, 1], [2, 3], [4, 5], [6, inf]]]}
    params: {args: {output_size: (2, 3), kernel_size: 2}}
  needs_three_axes:
    inputs: {x: {shape: [18, 20]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
