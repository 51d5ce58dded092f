title: ssim of two integer images that nearly agree is nearly 1
inputs:
  a: {values: [[[200]]], dtype: uint8}
  b: {values: [[[190]]], dtype: uint8}
call: ops.cast(ops.image.ssim(a, b, max_val=255, filter_size=1), "float32")
modes: [eager]
expect:
  range: [0.99, 1]
