title: A sample with no labels is encoded as zeros
inputs:
  x: {shape: [2, 0], dtype: int32}
layers:
  encode: layers.CategoryEncoding(3, "multi_hot")
call: encode(x)
expect: {values: [[0, 0, 0], [0, 0, 0]]}
modes: [eager]
