title: hsv_to_rgb turns hue, saturation and value back into red, green and blue
since: "3.4"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 1]}
call: ops.image.hsv_to_rgb(x)
reference: ref.image.hsv_to_rgb(x)
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  gradient:
    inputs: {x: [[[0.1, 0.5, 0.9], [0.4, 0.8, 0.4], [0.9, 0.1, 0.7]]]}
    modes: [grad]
    expect: {grad: {x: numeric}}
  both_ends_of_the_hue_and_greys:
    inputs: {x: [[[0, 1, 1], [1, 1, 1], [0.5, 1, 1]], [[0.3, 0, 0.5], [0.3, 1, 0], [0, 0, 1]]]}
    also: [jit]
  channels_first:
    call: ops.moveaxis(ops.image.hsv_to_rgb(ops.moveaxis(x, 3, 1), data_format="channels_first"), 1, 3)
  halves:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: [[[0.75, 0.5, 0.25], [0.25, 0.5, 1], [0, 1, 0.5]]]}
    expect: {dtype: dtype}
  nan:
    inputs: {x: [[[0.25, 0.5, nan], [0.25, 0.5, 1], [0, 1, 0.5]]]}
  needs_floats:
    inputs: {x: {shape: [4, 5, 3], dtype: uint8}}
    expect: {raises: ValueError}
