title: rgb_to_grayscale weighs the channels as ITU-R BT.601 does
since: "3.3"
inputs:
  x: {shape: [null, 2, 4, 3], range: [0, 1]}
call: ops.image.rgb_to_grayscale(x)
reference: x @ [[0.299], [0.587], [0.114]]
expect:
  # The standard gives the weights to three decimals.
  tolerance: {atol: 5e-4}
