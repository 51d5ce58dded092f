title: Sums of a sparse tensor, and ops that rearrange it, give the dense result and keep it sparse
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], sparse: true}
  y: {shape: [3, 4], sparse: true}
  cube: {shape: [2, 1, 4], sparse: true}
expect: {storage: sparse}
cases:
  sum:
    call: (ops.sum(x, axis=0), ops.sum(x, axis=-1, keepdims=True), ops.sum(x))
    reference: (x.sum(0), x.sum(-1, keepdims=True), x.sum())
    expect: {grad: {x: numeric}}
    except: [{rule: xla_lacks_sparse_kernels, when: {mode: jit}}]
    known:
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        because: TensorFlow has no gradient for SparseReduceSumSparse.
        cause: tensorflow-lacks-sparse-gradients
        severity: serious
        owner: tensorflow
      - when: {backend: tensorflow, mode: traced}
        fails: raises
        because: In a graph, TensorFlow's sparse reductions have no static shape, and Keras does not set one as it does after other sparse ops.
        cause: tensorflow-sparse-reduction-loses-rank
        severity: serious
        owner: keras
  mean:
    call: (ops.mean(x, axis=0), ops.mean(x, axis=-1, keepdims=True), ops.mean(x))
    reference: (x.mean(0), x.mean(-1, keepdims=True), x.mean())
    expect: {grad: {x: numeric}}
    known:
      - when: {backend: tensorflow, mode: [eager, traced, jit, grad]}
        fails: raises
        because: Keras has a sparse path for this op on the other backend, and here hands the tensor to a function that takes only dense ones.
        cause: op-has-no-sparse-path
        severity: serious
        owner: keras
  nansum:
    call: ops.nansum(x, axis=0)
    reference: x.sum(0)
    modes: &plain [eager, symbolic]
    known:
      - when: {backend: [jax, tensorflow], mode: eager}
        fails: raises
        because: The symbolic call declares a sparse result, and the backend's function takes only dense tensors.
        cause: op-has-no-sparse-path
        severity: serious
        owner: keras
  reshape:
    call: (ops.reshape(x, (2, -1)), ops.reshape(x, (12,)))
    reference: (x.reshape(2, -1), x.ravel())
    expect: {grad: {x: numeric}}
    except: [{rule: xla_lacks_sparse_kernels, when: {mode: jit}}]
  transpose:
    call: (ops.transpose(x), ops.transpose(cube, (2, 0, 1)))
    reference: (x.T, cube.transpose(2, 0, 1))
    expect: {grad: {x: numeric, cube: numeric}}
    except: [xla_lacks_sparse_kernels]
  transpose_by_negative_axes:
    call: ops.transpose(cube, (-1, 0, 1))
    reference: cube.transpose(-1, 0, 1)
    modes: *plain
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        because: The sparse path returns before negative axes are resolved.
        cause: tensorflow-sparse-transpose-refuses-negative-axes
        severity: edge
        owner: keras
  expand_dims:
    call: (ops.expand_dims(x, 1), ops.expand_dims(x, (0, -1)))
    reference: (x[:, None], x[None, ..., None])
    expect: {grad: {x: numeric}}
  squeeze:
    call: (ops.squeeze(cube), ops.squeeze(cube, -2))
    reference: (cube[:, 0], cube[:, 0])
    expect: {grad: {cube: numeric}}
  concatenate:
    call: (ops.concatenate([x, y]), ops.concatenate([x, y, x], axis=-1))
    reference: (np.concatenate([x, y]), np.concatenate([x, y, x], -1))
    expect: {grad: {x: numeric, y: numeric}}
    except: [{rule: xla_lacks_sparse_kernels, when: {mode: jit}}]
    known:
      - when: {backend: tensorflow, mode: grad}
        fails: grad
        because: TensorFlow marks SparseConcat as not differentiable, so the gradient is zero with no error.
        cause: tensorflow-sparse-concat-stops-gradients
        severity: serious
        owner: tensorflow
  concatenate_with_dense:
    inputs: {y: {shape: [3, 4]}}
    call: ops.concatenate([x, y])
    reference: np.concatenate([x, y])
    expect: {storage: dense, grad: {x: numeric, y: numeric}}
  concatenate_two_dtypes:
    inputs: {y: {shape: [3, 4], dtype: int32, sparse: true}}
    call: ops.concatenate([x, y])
    reference: np.concatenate([x, y])
    modes: *plain
    expect: {dtype: float32}
    known:
      - when: {backend: [jax, tensorflow], mode: eager}
        fails: raises
        because: The sparse path runs before the operands are cast to one dtype.
        cause: sparse-operands-are-not-promoted
        severity: edge
        owner: keras
  nothing_stored:
    inputs: {x: {values: [[0, 0], [0, 0]], sparse: true}}
    call: (ops.sum(x, axis=0), ops.transpose(x), ops.reshape(x, (4,)), ops.concatenate([x, x]))
    reference: (x[0], x, x.ravel(), np.concatenate([x, x]))
    modes: [eager]
  unknown_batch:
    inputs: {x: {shape: [null, 4], sparse: true}}
    call: (ops.transpose(x), ops.expand_dims(x, 1), ops.sum(x, axis=1), ops.concatenate([x, x], axis=1))
    modes: [symbolic, traced]
    expect: {outputs: [{shape: [4, null]}, {shape: [null, 1, 4]}, {shape: [null]}, {shape: [null, 8]}]}
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: raises
        because: In a graph, TensorFlow's sparse reductions have no static shape, and Keras does not set one as it does after other sparse ops.
        cause: tensorflow-sparse-reduction-loses-rank
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: compiled x", says: "float32", at: "0 2 8-9 11", gives: [0, 0, 0, 0, 0]}
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: compiled x, with a random cotangent", says: "float32", at: "0 2 8-9 11", gives: [0, 0, 0, 0, 0]}
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: compiled y", says: "float32", at: "0-2 5-6 9", gives: [0, 0, 0, 0, 0, 0]}
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: compiled y, with a random cotangent", says: "float32", at: "0-2 5-6 9", gives: [0, 0, 0, 0, 0, 0]}
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: eager x", says: "float32", at: "0 2 8-9 11", gives: [0, 0, 0, 0, 0]}
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: eager x, with a random cotangent", says: "float32", at: "0 2 8-9 11", gives: [0, 0, 0, 0, 0]}
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: eager y", says: "float32", at: "0-2 5-6 9", gives: [0, 0, 0, 0, 0, 0]}
  - {case: "concatenate", targets: [tensorflow], modes: [grad], of: "grad: eager y, with a random cotangent", says: "float32", at: "0-2 5-6 9", gives: [0, 0, 0, 0, 0, 0]}
  - {case: "concatenate_two_dtypes", targets: [jax], modes: [eager], of: "raises", says: "TypeError: lax.concatenate requires arguments to have the same dtypes, got float32, int32. (Tip: jnp.concatenate is a similar function that does automatic type promotion on inputs)."}
  - {case: "concatenate_two_dtypes", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute SparseConcat as input #3(zero-based) was expected to be a float tensor but is a int32 tensor [Op:SparseConcat] name:"}
  - {case: "mean", targets: [tensorflow], modes: [eager, grad], of: "raises", says: "ValueError: Attempt to convert a value (SparseTensor(indices=tf.Tensor("}
  - {case: "mean", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "TypeError: Failed to convert elements of SparseTensor(indices=Tensor(\"SparseTensor/indices:0\", shape=(5, 2), dtype=int64), values=Tensor(\"GatherNd:0\", shape=(5,), dtype=float32), dense_shape=Tensor(\"SparseTensor/dense_shape:0\", shape=(2,), dtype=int64)) to Tensor. Consi ..."}
  - {case: "mean", targets: [tensorflow], modes: [jit], of: "raises", says: "TypeError: Failed to convert elements of SparseTensor(indices=Tensor(\"arguments:0\", shape=(None, 2), dtype=int64), values=Tensor(\"arguments:0\", shape=(None,), dtype=float32), dense_shape=Tensor(\"arguments:0\", shape=(2,), dtype=int64)) to Tensor. Consider casting element ..."}
  - {case: "mean", targets: [tensorflow], modes: [traced], of: "raises", says: "TypeError: Failed to convert elements of SparseTensor(indices=Tensor(\"Placeholder:0\", shape=(None, 2), dtype=int64), values=Tensor(\"Placeholder:0\", shape=(None,), dtype=float32), dense_shape=Tensor(\"PlaceholderWithDefault:0\", shape=(2,), dtype=int64)) to Tensor. Conside ..."}
  - {case: "nansum", targets: [jax], modes: [eager], of: "raises", says: "TypeError: nansum requires ndarray or scalar arguments, got <class 'jax.experimental.sparse.bcoo.BCOO'> at position 0."}
  - {case: "nansum", targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Attempt to convert a value (SparseTensor(indices=tf.Tensor("}
  - {case: "sum", targets: [tensorflow], modes: [grad], of: "raises", says: "LookupError: gradient registry has no entry for: SparseReduceSumSparse"}
  - {case: "sum", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "LookupError: gradient registry has no entry for: SparseReduceSumSparse"}
  - {case: "transpose_by_negative_axes", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__GatherV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} indices[0] = -1 is not in [0, 3) [Op:GatherV2]"}
  - {case: ["sum", "unknown_batch"], targets: [tensorflow], modes: [traced], of: "raises", says: "ValueError: Tensors with unknown rank are not supported. Received a tensor with shape: <unknown>. This commonly happens with `tf.numpy_function` or `tf.py_function` in a `tf.data` pipeline, which discard static shape information. Specify the shape explicitly, e.g. with  ..."}
