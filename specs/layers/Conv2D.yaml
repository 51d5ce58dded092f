title: Conv2D gives the same result on every backend from the same initial weights
inputs:
  x: {shape: [null, 5, 6, 2]}
matrix:
  padding: [valid, same]
layers:
  conv: layers.Conv2D(3, (2, 3), strides=2, padding=padding, bias_initializer="random_normal")
call: conv(x)
compare: [shape, dtype, values]
