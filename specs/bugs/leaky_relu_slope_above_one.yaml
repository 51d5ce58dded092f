title: leaky_relu scales the negative inputs, and only those, whatever the slope
inputs:
  x: [-1, 1]
call: ops.leaky_relu(x, negative_slope=2.0)
expect: {dtype: float32, values: [-2, 1]}
