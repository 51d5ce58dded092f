title: Sparse cross-entropy has a gradient for a class at each pixel, as in segmentation
inputs:
  y: {shape: [2, 4, 5], dtype: int32, range: [0, 2]}
  p: {shape: [2, 4, 5, 3], range: [0.1, 0.9]}
matrix:
  args: [{}, {from_logits: true}]
call: ops.sparse_categorical_crossentropy(y, p, **args)
reference: ref.losses.sparse(y, p, **args)
expect: {grad: {p: numeric}}
modes: [eager, grad]
