title: rgb_to_grayscale weighs the channels as ITU-R BT.601 does
since: "3.3"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 1]}
call: ops.image.rgb_to_grayscale(x)
reference: x @ [[0.299], [0.587], [0.114]]
expect:
  # The standard gives the weights to three decimals.
  tolerance: {atol: 5e-4}
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit, grad]
    expect: {shape: [null, 4, 5, 1], dtype: float32, grad: {x: numeric}}
  one_image_with_channels_first:
    inputs: {x: {shape: [3, 4, 5], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(x, data_format="channels_first")
    reference: np.tensordot([[0.299, 0.587, 0.114]], x, 1)
  halves:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  bytes:
    # 76.2, 149.1 and 29.1, which truncate and round alike.
    inputs: {x: {values: [[[255, 0, 0], [0, 254, 0], [0, 0, 255]]], dtype: uint8}}
    expect: {dtype: uint8, values: [[[76], [149], [29]]]}
  nan_and_infinity:
    inputs: {x: [[[0, nan, 0], [inf, 0, 0], [1, 1, 1]]]}
    also: [jit]
  needs_an_image:
    inputs: {x: {shape: [4, 3]}}
    expect: {raises: ValueError}
