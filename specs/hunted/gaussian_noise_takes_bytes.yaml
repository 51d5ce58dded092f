title: GaussianNoise adds noise to an image of bytes
inputs:
  x: {values: [[100, 100]], dtype: uint8}
layers:
  noise: layers.GaussianNoise(0.5, seed=1)
call: noise(x, training=True)
expect: {shape: [1, 2], dtype: float32, range: [95, 105]}
modes: [eager]
known:
  - when: {backend: tensorflow}
    fails: raises
    because: The layer adds float noise with Python's operator and no cast, and TensorFlow does not promote. GaussianDropout multiplies in the same way.
    cause: noise-layers-do-not-cast-integers
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute AddV2 as input #1(zero-based) was expected to be a uint8 tensor but is a float tensor [Op:AddV2] name:"}
