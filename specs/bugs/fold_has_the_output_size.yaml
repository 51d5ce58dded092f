title: fold gives an image of the requested size, even if the patches do not reach its edge
inputs:
  x: [[[1], [2], [3], [4]]]
call: ops.fold(x, output_size=3, kernel_size=2, stride=2)
modes: [eager, symbolic]
expect:
  values: [[[[1, 2, 0], [3, 4, 0], [0, 0, 0]]]]
