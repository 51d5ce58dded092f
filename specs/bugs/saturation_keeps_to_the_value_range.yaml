title: RandomSaturation keeps pixels within the value range
inputs:
  x: [[[250, 100, 50]]]
layers:
  saturate: layers.RandomSaturation((0.75, 0.75))
call: saturate(x, training=True)
modes: [eager]
expect:
  range: [0, 255]
known:
  - fails: properties
    because: The saturation, a share between 0 and 1, is clipped to the pixels' value range instead, which gives negative pixels.
    cause: random-saturation-clips-to-value-range
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "properties", says: "[0 255]"}
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "result: output 0", says: "float32 [1, 1, 3]", gives: [250, -199.9999, -349.9998]}
