title: ssim of integer images is a float, also in shape inference
since: "3.15"
inputs:
  a: {shape: [2, 4, 5, 3], range: [0, 255]}
  b: {shape: [2, 4, 5, 3], range: [0, 255]}
matrix: {dtype: [uint8, int32]}
call: ops.image.ssim(a, b, max_val=255, filter_size=3)
modes: [eager, symbolic]
expect: {shape: [2], dtype: float32}
