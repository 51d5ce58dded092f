title: ssim of two integer images that nearly agree is nearly 1
inputs:
  a: {values: [[[200]]], dtype: uint8}
  b: {values: [[[190]]], dtype: uint8}
call: ops.cast(ops.image.ssim(a, b, max_val=255, filter_size=1), "float32")
modes: [eager]
expect:
  range: [0.99, 1]
known:
  - fails: properties
    because: The index is cast back to the images' dtype, which truncates it to 0.
    cause: ssim-truncates-for-integer-images
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "properties", says: "[0.99 1.]"}
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "result: output 0", says: "float32 []", gives: [0]}
