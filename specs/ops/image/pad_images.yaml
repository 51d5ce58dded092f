title: pad_images adds zeros to each axis by any two of its two margins and its target size
inputs:
  x: {shape: [null, 4, 5, 3]}
params: {args: {top_padding: 1, left_padding: 3, target_height: 7, target_width: 12}}
call: ops.image.pad_images(x, **args)
reference: np.pad(x, [(0, 0), (1, 2), (3, 4), (0, 0)])
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit, grad]
    expect: {shape: [null, 7, 12, 3], dtype: float32, grad: {x: numeric}}
  other_pairs:
    matrix:
      args:
        - {top_padding: 1, left_padding: 3, bottom_padding: 2, right_padding: 4}
        - {bottom_padding: 2, right_padding: 4, target_height: 7, target_width: 12}
    also: [jit]
  one_image_with_channels_first:
    inputs: {x: {shape: [3, 4, 5]}}
    call: ops.image.pad_images(x, **args, data_format="channels_first")
    reference: np.pad(x, [(0, 0), (1, 2), (3, 4)])
  dtypes:
    matrix: {dtype: [float16, bfloat16, uint8, bool]}
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[[1], [nan], [inf]]]]}
    params: {args: {top_padding: 1, left_padding: 3, bottom_padding: 2, right_padding: 4}}
  target_smaller_than_the_image:
    params: {args: {top_padding: 1, left_padding: 3, target_height: 4, target_width: 12}}
    modes: [eager]
    expect: {raises: ValueError}
