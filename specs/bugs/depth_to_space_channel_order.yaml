title: With channels first, depth_to_space fills each output channel from adjacent input channels, as pixel shuffle does
inputs:
  x: [[[[0]], [[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]]]]
call: ops.depth_to_space(x, 2, data_format="channels_first")
modes: [eager]
expect:
  values: [[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]]
known:
  - when: {backend: tensorflow}
    fails: values
    because: The TensorFlow backend transposes and uses the order of `channels_last`, so the same weights make another image.
    cause: tensorflow-depth-to-space-channel-order
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "1-6", gives: [2, 4, 6, 1, 3, 5]}
