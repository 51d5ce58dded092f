title: softmax along an empty axis is empty
inputs:
  x: {shape: [2, 0]}
call: ops.softmax(x)
expect: {shape: [2, 0]}
modes: [eager, symbolic]
