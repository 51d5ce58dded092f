title: With sparse=True, an encoding has the dense values in a sparse tensor
inputs:
  ids: {values: [[1, 3, 1], [0, 4, 2]], dtype: int32}
define:
  hot: (ids[..., None] == np.arange(5)) * 1.0
modes: [eager, symbolic]
expect: {storage: sparse}
except:
  - when: {backend: [torch, numpy], mode: [eager, traced, jit]}
    expect: {raises: {type: ValueError, match: sparse=True}}
    because: The docstrings offer `sparse` only on backends that have sparse tensors. Leave it out.
cases:
  one_hot:
    inputs: {ids: {values: [[1, 3, 1], [0, -1, 5]], dtype: int32}}
    call: ops.one_hot(ids, 5, sparse=True)
    reference: hot
    also: [traced, jit]
    expect: {dtype: float32}
  one_hot_with_an_unknown_batch:
    inputs: {ids: {values: [[1, 3, 1], [0, 4, 2]], dtype: int32, shape: [null, 3]}}
    call: ops.one_hot(ids, 5, sparse=True)
    modes: [symbolic, traced]
    expect: {shape: [null, 3, 5]}
  classes_first:
    call: ops.convert_to_tensor(ops.one_hot(ids, 5, axis=0, sparse=True), sparse=False)
    reference: hot.transpose(2, 0, 1)
    expect: {storage: dense}
  multi_hot:
    call: ops.multi_hot(ids, 5, sparse=True)
    reference: hot.max(1)
    also: [traced, jit]
    expect: {dtype: float32}
    except: [xla_lacks_sparse_kernels]
  multi_hot_with_padding:
    inputs: {ids: {values: [[1, 3, -1], [-1, 4, 2]], dtype: int32}}
    call: ops.multi_hot(ids, 5, sparse=True)
    reference: hot.max(1)
  bincount:
    inputs: {weights: {shape: [2, 3]}}
    call: ops.bincount(ids, weights, minlength=5, sparse=True)
    reference: (hot * weights[..., None]).sum(1)
    modes: [eager]
  category_encoding:
    layers:
      one: layers.CategoryEncoding(5, "one_hot", sparse=True)
      many: layers.CategoryEncoding(5, "multi_hot", sparse=True)
      count: layers.CategoryEncoding(5, "count", sparse=True)
    call: (one(ids), many(ids), count(ids))
    reference: (hot, hot.max(1), hot.sum(1))
  weighted_counts:
    inputs: {weights: {shape: [2, 3]}}
    layers: {count: 'layers.CategoryEncoding(5, "count", sparse=True)'}
    call: count(ids, count_weights=weights)
    reference: (hot * weights[..., None]).sum(1)
  discretization:
    matrix: {output_mode: [one_hot, count]}
    layers: {bins: "layers.Discretization([0.5, 1.5, 2.5, 3.5], output_mode=output_mode, sparse=True)"}
    call: bins(ids)
    reference: hot if output_mode == "one_hot" else hot.sum(1)
    except:
      - when: {backend: [torch, numpy], mode: symbolic}
        expect: {raises: {type: ValueError, match: sparse=True}}
        because: The constructor refuses `sparse` on a backend with no sparse tensors. Leave it out.
