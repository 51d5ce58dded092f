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
    known:
      - when: {backend: tensorflow, mode: [eager, functional]}
        fails: raises
        because: '`matmul` maps over the first axis of both operands, also where the dense one is a single matrix.'
        cause: sparse-matmul-needs-equal-ranks
        severity: serious
        owner: keras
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
    known:
      - when: {backend: [jax, tensorflow], mode: eager}
        fails: raises
        because: '`compute_mask` hands the ids to `not_equal`, which takes only dense tensors.'
        cause: embedding-cannot-mask-sparse-ids
        severity: serious
        owner: keras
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
    known:
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        because: '`matmul` maps over the batch with `tf.map_fn`, which serializes a sparse tensor, and DeserializeSparse has no gradient. `Dot` goes through it too.'
        cause: tensorflow-batched-sparse-matmul-has-no-gradient
        severity: serious
        owner: keras
  multiply_by_dense:
    call: layers.Multiply()([x, d])
    reference: x * d
    modes: *wired
    expect: {storage: sparse}
    known: [symbolic_call_forgets_storage]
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
    known: [symbolic_call_forgets_storage]
  discretization:
    call: layers.Discretization([0.25, 2])(x)
    reference: np.digitize(x, [0.25, 2])
    modes: *plain
    expect: {storage: sparse}
    known: [symbolic_call_forgets_storage]
  category_encoding:  # Only the ids that are stored count, as in `ops.bincount`.
    call: layers.CategoryEncoding(5, "count")(ids)
    modes: *plain
    expect: {storage: dense, values: [[0, 2, 0, 1, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 1]]}
    known:
      - when: {backend: jax, mode: eager}
        fails: raises
        because: On TensorFlow the layer counts the ids that are stored. Here it hands them to `one_hot`, which takes only dense ones.
        cause: op-has-no-sparse-path
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "category_encoding", targets: [jax], modes: [eager], of: "raises", says: "TypeError: int() argument must be a string, a bytes-like object or a real number, not 'BCOO'"}
  - {case: "dense_on_sequences", targets: [tensorflow], modes: [eager, functional], of: "raises", says: "ValueError: Dimensions 2 and 4 are not compatible"}
  - {case: "embedding_that_masks", targets: [jax], modes: [eager], of: "raises", says: "TypeError: not_equal requires ndarray or scalar arguments, got <class 'jax.experimental.sparse.bcoo.BCOO'> at position 0."}
  - {case: "embedding_that_masks", targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Attempt to convert a value (SparseTensor(indices=tf.Tensor("}
  - {case: "merging_with_dense", targets: [tensorflow], modes: [grad], of: "raises", says: "LookupError: gradient registry has no entry for: DeserializeSparse"}
  - {case: "merging_with_dense", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "LookupError: No gradient defined for operation'dot/map/while/DeserializeSparse' (op type: DeserializeSparse). In general every operation must have an associated `@tf.RegisterGradient` for correct autodiff, which this op is lacking. If you want to pretend this operation  ..."}
  - {case: "passing_through", targets: [jax, tensorflow], modes: [symbolic], of: "storage: output 1", says: "dense"}
  - {case: ["discretization", "multiply_by_dense", "passing_through"], targets: [jax, tensorflow], modes: [symbolic], of: "storage: output 0", says: "dense"}
