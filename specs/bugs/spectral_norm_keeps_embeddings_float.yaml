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
known:
  - fails: [dtype, values]
    because: The output is cast to the dtype of the inputs, which here are indices.
    cause: spectral-norm-casts-to-input-dtype
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "dtype: output 0", says: "int32"}
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "int32", at: "0-1", gives: [0, 0]}
