title: crop_images cuts each axis by any two of its two margins and its target size
since: "3.1"
inputs:
  x: {shape: [null, 6, 7, 3]}
params: {args: {top_cropping: 1, left_cropping: 2, target_height: 3, target_width: 4}}
call: ops.image.crop_images(x, **args)
reference: x[..., 1:4, 2:6, :]
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit, grad]
    expect: {shape: [null, 3, 4, 3], dtype: float32, grad: {x: numeric}}
  other_pairs:
    matrix:
      args:
        - {top_cropping: 1, left_cropping: 2, bottom_cropping: 2, right_cropping: 1}
        - {bottom_cropping: 2, right_cropping: 1, target_height: 3, target_width: 4}
    also: [jit]
  one_image_with_channels_first:
    inputs: {x: {shape: [3, 6, 7]}}
    call: ops.image.crop_images(x, **args, data_format="channels_first")
    reference: x[:, 1:4, 2:6]
  dtypes:
    matrix: {dtype: [float16, bfloat16, uint8, bool]}
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[1], [nan], [inf]]]}
    params: {args: {top_cropping: 0, left_cropping: 1, target_height: 1, target_width: 2}}
    reference: x[:, 1:]
  negative_margin:
    params: {args: {top_cropping: -1, left_cropping: 2, target_height: 3, target_width: 4}}
    expect: {raises: ValueError}
  window_beyond_the_image:
    params: {args: {top_cropping: 4, left_cropping: 2, target_height: 3, target_width: 4}}
    modes: [eager]
    expect: {raises: {type: Exception, match: "out of bounds|Expected size"}}
    # Neither wrong result is a reference for the other.
    compare: [dtype]
