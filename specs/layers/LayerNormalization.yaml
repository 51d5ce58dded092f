title: LayerNormalization gives each sample zero mean and unit variance
inputs:
  x: {shape: [null, 3, 4]}
layers:
  norm: layers.LayerNormalization(epsilon=0.01)
call: norm(x)
reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 0.01)
