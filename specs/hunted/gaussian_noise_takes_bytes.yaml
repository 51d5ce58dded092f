title: GaussianNoise adds noise to an image of bytes
inputs:
  x: {values: [[100, 100]], dtype: uint8}
layers:
  noise: layers.GaussianNoise(0.5, seed=1)
call: noise(x, training=True)
expect: {shape: [1, 2], dtype: float32, range: [95, 105]}
modes: [eager]
