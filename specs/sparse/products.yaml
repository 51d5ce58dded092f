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
    except:
      - xla_lacks_sparse_kernels
      - when: {backend: jax, mode: grad}
        expect: {raises: {type: NotImplementedError, match: bcoo_spdot_general}, unsupported: true}
        because: JAX has not implemented the gradient of a product of two sparse matrices. Make the tensors dense first.
  batches:
    inputs: {a: {shape: [2, 3, 4], sparse: true}, b: {shape: [2, 4, 2]}}
    expect: *both
    except: [{rule: xla_lacks_sparse_kernels, when: {mode: jit}}]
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
  batch_by_one_matrix:
    inputs: {a: {shape: [2, 3, 4], sparse: true}}
    modes: *plain
  by_a_constant:
    call: ops.matmul(a, ops.ones((4, 2)))
    reference: a @ np.ones((4, 2))
    modes: *plain
  integers:
    inputs:
      a: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 5]], dtype: int32, sparse: true}
      b: {shape: [4, 2], dtype: int32}
    modes: *plain
    expect: {dtype: int32}
