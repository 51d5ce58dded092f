title: extract_patches_3d flattens each window of a volume, with the channels varying fastest
since: "3.12"
inputs:
  x: {shape: [null, 3, 4, 7, 2]}
params: {args: {}}
call: ops.image.extract_patches_3d(x, (1, 2, 3), **args)
reference: ref.image.patches(x, (1, 2, 3), **args)
modes: [eager, symbolic]
cases:
  side_by_side:
    also: [traced, jit, grad]
    expect: {shape: [null, 3, 2, 2, 12], dtype: float32, grad: {x: numeric}}
  arguments:
    matrix:
      args: [{strides: (2, 1, 2), padding: same}, {strides: 1, dilation_rate: 2}]
    also: [jit]
  one_volume_and_one_size:
    call: ops.image.extract_patches_3d(x[0], 2)
    reference: ref.image.patches(x, (2, 2, 2))[0]
  channels_first:
    call: ops.moveaxis(ops.image.extract_patches_3d(ops.moveaxis(x, 4, 1), (1, 2, 3), data_format="channels_first"), 1, 4)
  halves:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  nan_stays_in_its_place:
    inputs: {x: [[[[[1], [nan], [3]], [[4], [5], [6]]]]]}
