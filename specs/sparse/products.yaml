title: A matrix product with a sparse operand is the dense one, and is sparse only if both operands are
inputs:
  a: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], sparse: true}
  b: {shape: [4, 2]}
call: ops.matmul(a, b)
reference: a @ b
expect: {storage: dense, dtype: float32}
cases:
  sparse_by_dense:
    also: [predict]
    expect: &both {grad: {a: numeric, b: numeric}}
    except: [xla_lacks_sparse_kernels]
  dense_by_sparse:
    inputs: {a: {shape: [3, 4]}, b: {shape: [4, 2], sparse: true}}
    also: [predict]
    expect: *both
    except: [xla_lacks_sparse_kernels]
  sparse_by_sparse:
    inputs: {b: {shape: [4, 2], sparse: true}}
    expect: {<<: *both, storage: sparse}
    except: [xla_lacks_sparse_kernels]
    known:
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        because: Run eagerly, the gradient of TensorFlow's product of CSR matrices cannot find their shapes.
        cause: tensorflow-lacks-sparse-gradients
        severity: serious
        owner: tensorflow
      - when: {backend: jax, mode: grad}
        fails: raises
        because: JAX has no transpose rule for `bcoo_spdot_general`.
        cause: jax-lacks-sparse-product-gradient
        severity: edge
        owner: jax
  batches:
    inputs: {a: {shape: [2, 3, 4], sparse: true}, b: {shape: [2, 4, 2]}}
    expect: *both
    except: [{rule: xla_lacks_sparse_kernels, when: {mode: jit}}]
    known:
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        because: '`matmul` maps over the batch with `tf.map_fn`, which serializes a sparse tensor, and DeserializeSparse has no gradient. `Dot` goes through it too.'
        cause: tensorflow-batched-sparse-matmul-has-no-gradient
        severity: serious
        owner: keras
  two_batch_axes:
    inputs: {a: {shape: [2, 2, 3, 4], sparse: true}, b: {shape: [2, 2, 4, 2]}}
    modes: &plain [eager, symbolic]
  sparse_batches:
    inputs: {a: {shape: [2, 3, 4], sparse: true}, b: {shape: [2, 4, 2], sparse: true}}
    modes: *plain
    expect: {storage: sparse}
  unknown_batch:
    inputs: {a: {shape: [null, 4], sparse: true}}
    modes: [symbolic, traced]
    expect: {shape: [null, 2]}
  nothing_stored:
    inputs: {a: {values: [[0, 0, 0, 0], [0, 0, 0, 0]], sparse: true}}
    modes: [eager]
  by_a_vector:
    inputs: {b: {shape: [4]}}
    modes: *plain
  sparse_vector:
    inputs: {a: {shape: [4], sparse: true}}
    modes: *plain
    known:
      - when: {backend: [jax, tensorflow], mode: eager}
        fails: raises
        because: Both sparse paths take it for granted that the sparse operand has two axes or more.
        cause: sparse-matmul-refuses-a-vector
        severity: edge
        owner: keras
  batch_by_one_matrix:
    inputs: {a: {shape: [2, 3, 4], sparse: true}}
    modes: *plain
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        because: '`matmul` maps over the first axis of both operands, also where the dense one is a single matrix.'
        cause: sparse-matmul-needs-equal-ranks
        severity: serious
        owner: keras
  by_a_constant:
    call: ops.matmul(a, ops.ones((4, 2)))
    reference: a @ np.ones((4, 2))
    modes: *plain
    known:
      - when: {backend: [jax, tensorflow], mode: symbolic}
        fails: storage
        because: '`Matmul.compute_output_spec` counts an operand that has no attribute `sparse`, such as a real tensor, as sparse.'
        cause: matmul-takes-a-constant-for-sparse
        severity: serious
        owner: keras
  integers:
    inputs:
      a: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 5]], dtype: int32, sparse: true}
      b: {shape: [4, 2], dtype: int32}
    modes: *plain
    expect: {dtype: int32}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "batch_by_one_matrix", targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Dimensions 2 and 4 are not compatible"}
  - {case: "batches", targets: [tensorflow], modes: [grad], of: "raises", says: "LookupError: gradient registry has no entry for: DeserializeSparse"}
  - {case: "batches", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "LookupError: No gradient defined for operation'map/while/DeserializeSparse' (op type: DeserializeSparse). In general every operation must have an associated `@tf.RegisterGradient` for correct autodiff, which this op is lacking. If you want to pretend this operation is a ..."}
  - {case: "by_a_constant", targets: [jax, tensorflow], modes: [symbolic], of: "storage: output 0", says: "sparse"}
  - {case: "sparse_by_sparse", targets: [jax], modes: [grad], of: "raises", says: "NotImplementedError: Transpose rule (for reverse-mode differentiation) for 'bcoo_spdot_general' not implemented"}
  - {case: "sparse_by_sparse", targets: [jax], modes: [grad], of: "raises, in the compiled run", says: "NotImplementedError: Transpose rule (for reverse-mode differentiation) for 'bcoo_spdot_general' not implemented"}
  - {case: "sparse_by_sparse", targets: [tensorflow], modes: [grad], of: "raises", says: "ValueError: matrix has missing handle data: tf.Tensor(<Tensor<type: int64 shape: [2] values: 3 4>>, shape=(), dtype=variant)"}
  - {case: "sparse_vector", targets: [jax], modes: [eager], of: "raises", says: "ValueError: n_batch must be non-negative; got -1"}
  - {case: "sparse_vector", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__SparseTensorDenseMatMul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Tensor 'a_shape' must have 2 elements [Op:SparseTensorDenseMatMul] name:"}
