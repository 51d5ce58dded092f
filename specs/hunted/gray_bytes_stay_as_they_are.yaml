title: rgb_to_grayscale leaves a gray pixel of bytes as it is
since: "3.3"
inputs:
  x: {values: [[[1, 1, 1], [100, 100, 100], [255, 255, 255]]], dtype: uint8}
call: ops.image.rgb_to_grayscale(x)
expect: {values: [[[1], [100], [255]]], dtype: uint8}
modes: [eager]
known:
  - fails: values
    because: The weights sum to 0.9999 and the cast back to integers truncates, so every gray above black comes out one level darker.
    cause: grayscale-truncates-integers
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "uint8", at: "0-2", gives: [0, 99, 254]}
