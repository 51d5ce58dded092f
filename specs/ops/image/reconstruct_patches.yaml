title: reconstruct_patches puts the values of patches back where extract_patches takes them from
since: "3.16"
inputs:
  x: {shape: [null, 3, 4, 12]}
params: {args: {output_size: (6, 12)}}
call: ops.image.reconstruct_patches(x, (2, 3), **args)
reference: ref.image.from_patches(x, (2, 3), **args)
modes: [eager, symbolic]
cases:
  side_by_side:
    call: ops.image.reconstruct_patches(x, (2, 3))
    also: [traced, jit, grad]
    expect: {shape: [null, 6, 12, 2], dtype: float32, grad: {x: numeric}}
  overlapping:
    params: {args: {output_size: (4, 9), strides: (1, 2)}}
    also: [traced, jit]
  arguments:
    matrix:
      args:
        - {output_size: (5, 10), padding: same}
        - {output_size: (3, 4), strides: 1, padding: same, reduction: sum}
        - {output_size: (10, 15), strides: 4}
  one_image_with_channels_first:
    call: ops.image.reconstruct_patches(ops.moveaxis(x[0], 2, 0), (2, 3), data_format="channels_first")
    reference: np.moveaxis(ref.image.from_patches(x, (2, 3), (6, 12))[0], 2, 0)
  volume:
    inputs: {x: {shape: [2, 2, 3, 2, 12]}}
    call: ops.image.reconstruct_patches(x, (1, 2, 3))
    reference: ref.image.from_patches(x, (1, 2, 3), (2, 6, 6))
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    expect: {dtype: dtype}
  nan_stays_in_its_place:
    inputs: {x: [[[[1, nan, 3, 4, 5, 6]]]]}
    params: {args: {output_size: (2, 3)}}
  refusals:
    matrix:
      args: [{padding: same}, {output_size: (7, 12)}, {reduction: max}]
    expect: {raises: ValueError}
