title: A preprocessing layer runs inside a tf.data pipeline on any backend, and adapts to a dataset
python: foreign.py
needs: [jax, tensorflow, torch]
inputs: {x: {shape: [3, 2, 4, 3], range: [0, 255]}, y: {shape: [3, 1]}}
layers: {pixels: ops.convert_to_numpy(x)}
modes: [eager]
cases:
  rescaled:
    call: mapped(layers.Rescaling(0.5, 1), pixels)
    reference: x / 2 + 1
  cropped:
    call: mapped(layers.CenterCrop(2, 2), pixels)
    reference: x[:, :, 1:3]
  resized:
    call: mapped(layers.Resizing(4, 8, "nearest"), pixels)
    reference: x.repeat(2, 1).repeat(2, 2)
  inverted:
    call: mapped(layers.RandomInvert((1.0, 1.0)), pixels)
    reference: 255 - x
  flipped:
    call: mapped(layers.RandomFlip("horizontal", seed=1), pixels)
    expect: {holds: "np.all(result == x, (1, 2, 3)) | np.all(result == x[:, :, ::-1], (1, 2, 3))"}
  in_a_row:
    call: mapped(layers.Pipeline([layers.Rescaling(2), layers.CenterCrop(2, 2)]), pixels)
    reference: 2 * x[:, :, 1:3]
  binned:
    call: mapped(layers.Discretization([100.0, 200.0]), pixels)
    reference: np.digitize(x, [100, 200])
  encoded:
    call: mapped(layers.CategoryEncoding(3, "one_hot"), [2, 0])
    expect: {values: [[0, 0, 1], [1, 0, 0]]}
  adapted:
    matrix: {kind: [tf.data, PyDataset], labelled: [true, false]}
    layers: {norm: layers.Normalization()}
    steps:
      adapt: norm.adapt(batches(kind, pixels, ops.convert_to_numpy(y) if labelled else None, batch_size=2))
      mapped: mapped(norm, pixels)
    reference: (x - x.mean((0, 1, 2))) / x.std((0, 1, 2))
    expect: {tolerance: {rtol: 1e-4, atol: 1e-5}}
