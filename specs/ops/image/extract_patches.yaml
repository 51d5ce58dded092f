title: extract_patches flattens each window of an image, with the channels varying fastest
inputs:
  x: {shape: [null, 5, 7, 3]}
params: {args: {}}
call: ops.image.extract_patches(x, (2, 3), **args)
reference: ref.image.patches(x, (2, 3), **args)
modes: [eager, symbolic]
cases:
  side_by_side:
    also: [traced, jit, grad]
    expect: {shape: [null, 2, 2, 18], dtype: float32, grad: {x: numeric}}
  arguments:
    matrix:
      args: [{strides: (1, 2), padding: same}, {strides: 1, dilation_rate: 2}]
    also: [jit]
  one_image_and_one_size:
    call: ops.image.extract_patches(x[0], 2)
    reference: ref.image.patches(x, (2, 2))[0]
  channels_first:
    call: ops.moveaxis(ops.image.extract_patches(ops.moveaxis(x, 3, 1), (2, 3), data_format="channels_first"), 1, 3)
  three_sizes_mean_a_volume:
    inputs: {x: {shape: [2, 3, 4, 5, 1]}}
    call: ops.image.extract_patches(x, (1, 2, 3))
    reference: ref.image.patches(x, (1, 2, 3))
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    expect: {dtype: dtype}
  nan_stays_in_its_place:
    inputs: {x: [[[[1], [nan], [3]], [[4], [5], [6]]]]}
  four_sizes:
    call: ops.image.extract_patches(x, (1, 1, 1, 1))
    expect: {raises: ValueError}
