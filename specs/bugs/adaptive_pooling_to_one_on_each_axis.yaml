title: Adaptive pooling to a size of 1 works in a graph, for each layer and on each axis
since: "3.13"
call: pool(x)
modes: [predict]
cases:
  average_1d:
    matrix: {size: [1]}
    inputs: {x: {shape: [1, 3, 2]}}
    layers: {pool: layers.AdaptiveAveragePooling1D(size)}
    reference: ref.pooling.adaptive_pool(np.mean, x, size)
  average_2d:
    matrix: {size: [[1, 2], [2, 1]]}
    inputs: {x: {shape: [1, 3, 4, 2]}}
    layers: {pool: layers.AdaptiveAveragePooling2D(tuple(size))}
    reference: ref.pooling.adaptive_pool(np.mean, x, tuple(size))
  average_3d:
    matrix: {size: [[1, 2, 2], [2, 1, 2], [2, 2, 1]]}
    inputs: {x: {shape: [1, 3, 4, 5, 2]}}
    layers: {pool: layers.AdaptiveAveragePooling3D(tuple(size))}
    reference: ref.pooling.adaptive_pool(np.mean, x, tuple(size))
  max_1d:
    matrix: {size: [1]}
    inputs: {x: {shape: [1, 3, 2]}}
    layers: {pool: layers.AdaptiveMaxPooling1D(size)}
    reference: ref.pooling.adaptive_pool(np.max, x, size)
  max_2d:
    matrix: {size: [[1, 2], [2, 1]]}
    inputs: {x: {shape: [1, 3, 4, 2]}}
    layers: {pool: layers.AdaptiveMaxPooling2D(tuple(size))}
    reference: ref.pooling.adaptive_pool(np.max, x, tuple(size))
  max_3d:
    matrix: {size: [[1, 2, 2], [2, 1, 2], [2, 2, 1]]}
    inputs: {x: {shape: [1, 3, 4, 5, 2]}}
    layers: {pool: layers.AdaptiveMaxPooling3D(tuple(size))}
    reference: ref.pooling.adaptive_pool(np.max, x, tuple(size))
