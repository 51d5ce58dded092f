title: With channels first, depth_to_space fills each output channel from adjacent input channels, as pixel shuffle does
inputs:
  x: [[[[0]], [[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]]]]
call: ops.depth_to_space(x, 2, data_format="channels_first")
modes: [eager]
expect:
  values: [[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]]
