title: Each pooling layer that jax exports to ONNX runs there
backends: jax
call: pool(x)
modes: [export_onnx]
cases:
  max_1d:
    inputs: {x: {shape: [2, 4, 3]}}
    layers: {pool: layers.MaxPooling1D(2)}
    reference: ref.pooling.pool(np.max, x, 2)
  max_2d:
    inputs: {x: {shape: [2, 4, 6, 3]}}
    layers: {pool: layers.MaxPooling2D(2)}
    reference: ref.pooling.pool(np.max, x, 2)
  max_3d:
    inputs: {x: {shape: [2, 4, 6, 8, 3]}}
    layers: {pool: layers.MaxPooling3D(2)}
    reference: ref.pooling.pool(np.max, x, 2)
  average_1d:
    inputs: {x: {shape: [2, 4, 3]}}
    layers: {pool: layers.AveragePooling1D(2)}
    reference: ref.pooling.pool(np.mean, x, 2)
  average_2d:
    inputs: {x: {shape: [2, 4, 6, 3]}}
    layers: {pool: layers.AveragePooling2D(2)}
    reference: ref.pooling.pool(np.mean, x, 2)
  average_3d:
    inputs: {x: {shape: [2, 4, 6, 8, 3]}}
    layers: {pool: layers.AveragePooling3D(2)}
    reference: ref.pooling.pool(np.mean, x, 2)
