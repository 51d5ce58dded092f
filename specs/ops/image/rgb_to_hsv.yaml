title: rgb_to_hsv gives hue, saturation and value, each between 0 and 1
since: "3.4"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 1]}
call: ops.image.rgb_to_hsv(x)
reference: ref.image.rgb_to_hsv(x)
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  gradient:
    inputs: {x: [[[0.9, 0.5, 0.1], [0.2, 0.8, 0.4], [0.3, 0.1, 0.7]]]}
    modes: [grad]
    expect: {grad: {x: numeric}}
  greys_primaries_and_ties:
    inputs: {x: [[[0, 0, 0], [0.5, 0.5, 0.5], [1, 0, 0]], [[0, 1, 0], [1, 0, 1], [0, 1, 1]]]}
    also: [jit]
  channels_first:
    call: ops.moveaxis(ops.image.rgb_to_hsv(ops.moveaxis(x, 3, 1), data_format="channels_first"), 1, 3)
  halves:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: [[[0.75, 0.5, 0.25], [0.25, 0.5, 1], [0, 1, 0.5]]]}
    expect: {dtype: dtype}
  nan_is_the_value:
    inputs: {x: [[[nan, nan, nan], [0.25, 0.5, 1], [0, 1, 0.5]]]}
    call: ops.image.rgb_to_hsv(x)[..., 2]
    reference: x.max(-1)
  needs_floats:
    inputs: {x: {shape: [4, 5, 3], dtype: uint8}}
    expect: {raises: ValueError}
