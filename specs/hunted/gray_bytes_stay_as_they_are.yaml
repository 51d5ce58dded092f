title: rgb_to_grayscale leaves a gray pixel of bytes as it is
since: "3.3"
inputs:
  x: {values: [[[1, 1, 1], [100, 100, 100], [255, 255, 255]]], dtype: uint8}
call: ops.image.rgb_to_grayscale(x)
expect: {values: [[[1], [100], [255]]], dtype: uint8}
modes: [eager]
