title: SpectralNormalization around an Embedding returns its rows, not their integer parts
inputs:
  x: {values: [[1, 0]], dtype: int32}
layers:
  norm:
    make: layers.SpectralNormalization(layers.Embedding(2, 1))
    weights: [[[0.25], [-0.5]]]
call: norm(x)
modes: [eager]
expect:
  values: [[[-0.5], [0.25]]]
  dtype: float32
