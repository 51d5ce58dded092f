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
    except:
      - {rule: xla_lacks_sparse_kernels, when: {mode: jit}}
      - when: {backend: tensorflow, mode: grad}
        expect: {raises: {type: LookupError, match: SparseReduceSumSparse}, unsupported: true}
        because: TensorFlow has no gradient for a sum that stays sparse. Make the tensors dense first.
  mean:
    call: (ops.mean(x, axis=0), ops.mean(x, axis=-1, keepdims=True), ops.mean(x))
    reference: (x.mean(0), x.mean(-1, keepdims=True), x.mean())
    expect: {grad: {x: numeric}}
    except: [{rule: takes_only_dense_tensors, when: {backend: tensorflow, mode: [eager, traced, jit, grad]}}]
  nansum:
    call: ops.nansum(x, axis=0)
    reference: x.sum(0)
    modes: &plain [eager, symbolic]
    except: [{rule: takes_only_dense_tensors, when: {backend: [jax, tensorflow], mode: eager}}]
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
