title: A layer gives the dense result for a sparse input, and says whether its output is sparse
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], sparse: true}
  y: {values: [[2, -1, 0, 0], [0, 3, 0, 0], [-1, 0, 0, -2]], sparse: true}
  d: {shape: [3, 4], range: [1.5, 2.5]}
  cube: {shape: [2, 3, 4], sparse: true}
  ids: {values: [[1, 0, 3, 1], [0, 0, 0, 0], [2, 4, 0, 0]], dtype: int32, sparse: true}
layers:
  dense: {make: 'layers.Dense(2, "tanh")', weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}}
  embedding: {make: "layers.Embedding(5, 2)", weights: {table: {shape: [5, 2]}}}
cases:
  dense:
    call: dense(x)
    reference: np.tanh(x @ kernel + bias)
    also: [fit]
    expect: {storage: dense, grad: {x: numeric, kernel: numeric, bias: numeric}, state: {dense: {kernel: numeric, bias: numeric}}}
    except: [xla_lacks_sparse_kernels]
  dense_on_sequences:
    call: dense(cube)
    reference: np.tanh(cube @ kernel + bias)
    modes: &wired [eager, symbolic, functional]
    expect: {storage: dense}
  embedding:
    call: embedding(ids)
    reference: table[ids]
    expect: {storage: dense, grad: {table: numeric}}
    except: [xla_lacks_sparse_kernels]
  embedding_that_masks:
    layers: {embedding: {make: "layers.Embedding(5, 2, mask_zero=True)", weights: {table: {shape: [5, 2]}}}}
    call: embedding(ids)
    reference: table[ids]
    modes: &plain [eager, symbolic]
    expect: {storage: dense, mask: ids != 0}
  merging:
    call: '[layer([x, y]) for layer in (layers.Add(), layers.Subtract(), layers.Average(), layers.Multiply(), layers.Maximum(), layers.Minimum(), layers.Concatenate(), layers.Dot(1))]'
    reference: (x + y, x - y, (x + y) / 2, x * y, np.maximum(x, y), np.minimum(x, y), np.hstack([x, y]), (x * y).sum(1, keepdims=True))
    modes: *wired
    expect: {storage: sparse}
  merging_with_dense:
    call: '[layer([x, d]) for layer in (layers.Add(), layers.Subtract(), layers.Average(), layers.Maximum(), layers.Minimum(), layers.Concatenate(), layers.Dot(1))]'
    reference: (x + d, x - d, (x + d) / 2, np.maximum(x, d), np.minimum(x, d), np.hstack([x, d]), (x * d).sum(1, keepdims=True))
    modes: *wired
    also: [grad]
    expect: {storage: dense, grad: {x: numeric, d: numeric}}
  multiply_by_dense:
    call: layers.Multiply()([x, d])
    reference: x * d
    modes: *wired
    expect: {storage: sparse}
  reshaping:
    call: (layers.Flatten()(cube), layers.Flatten("channels_first")(cube), layers.Reshape((-1, 6))(cube), layers.Permute((2, 1))(cube), layers.Identity()(cube))
    reference: (cube.reshape(2, 12), cube.transpose(0, 2, 1).reshape(2, 12), cube.reshape(2, 2, 6), cube.transpose(0, 2, 1), cube)
    modes: *wired
    expect: {storage: sparse}
  passing_through:
    call: (layers.Activation("tanh")(x), layers.Dropout(0.5)(x))
    reference: (np.tanh(x), x)
    modes: *plain
    expect: {storage: sparse}
  discretization:
    call: layers.Discretization([0.25, 2])(x)
    reference: np.digitize(x, [0.25, 2])
    modes: *plain
    expect: {storage: sparse}
  category_encoding:  # Only the ids that are stored count, as in `ops.bincount`.
    call: layers.CategoryEncoding(5, "count")(ids)
    modes: *plain
    expect: {storage: dense, values: [[0, 2, 0, 1, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 1]]}
    except: [{rule: takes_only_dense_tensors, when: {backend: jax, mode: eager}}]
