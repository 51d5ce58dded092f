title: A layer works on each row of a ragged input, and says whether its output is ragged
inputs:
  x: {shape: [3, 3, 2], ragged: [3, 2, 1]}
  y: {shape: [3, 3, 2], ragged: [3, 2, 1]}
  ids: {values: [[1, 3, 1], [0, 0, 0], [0, 0, 0]], dtype: int32, ragged: [3, 0, 1]}
modes: [eager, symbolic, functional, predict]
expect: {storage: ragged}
cases:
  embedding:
    layers: {embedding: {make: "layers.Embedding(5, 2)", weights: {table: {shape: [5, 2]}}}}
    call: embedding(ids)
    reference: table[ids] * ids_stored[..., None]
    also: [reload, grad]
    expect: {shape: [3, null, 2], grad: {table: numeric}}
    except: [xla_lacks_sparse_kernels]
  embedding_that_masks:
    layers: {embedding: {make: "layers.Embedding(5, 2, mask_zero=True)", weights: {table: {shape: [5, 2]}}}}
    call: embedding(ids)
    reference: table[ids] * ids_stored[..., None]
  merging:
    layers: {add: layers.Add(), multiply: layers.Multiply(), maximum: layers.Maximum(), join: layers.Concatenate()}
    call: (add([x, y]), multiply([x, y]), maximum([x, y]), join([x, y]))
    reference: (x + y, x * y, np.maximum(x, y), np.concatenate([x, y], -1))
  on_each_element:
    layers: {same: layers.Identity(), relu: layers.Activation("relu"), bins: "layers.Discretization([-0.5, 0.5])"}
    call: (same(x), relu(x), bins(x))
    reference: (x, np.maximum(x, 0), x_stored * np.digitize(x, [-0.5, 0.5]))
  pooling:
    layers: {average: layers.GlobalAveragePooling1D(), largest: layers.GlobalMaxPooling1D()}
    call: (average(x), largest(x))
    reference: (x.sum(1) / x_stored.sum(1), np.where(x_stored, x, -inf).max(1))
    also: [grad]
    expect: {storage: dense, grad: {x: numeric}}
  category_encoding:
    layers: {count: 'layers.CategoryEncoding(4, "count")'}
    call: count(ids)
    expect: {storage: dense, values: [[0, 2, 0, 1], [0, 0, 0, 0], [1, 0, 0, 0]]}
