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
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: raises
        because: The sparse path multiplies the static sizes, of which the batch's is None in a graph.
        cause: tensorflow-sparse-one-hot-needs-static-sizes
        severity: serious
        owner: keras
  classes_first:
    call: ops.convert_to_tensor(ops.one_hot(ids, 5, axis=0, sparse=True), sparse=False)
    reference: hot.transpose(2, 0, 1)
    expect: {storage: dense}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        because: The indices are in order only if the classes come last, and `one_hot` never reorders them. TensorFlow's sparse ops need them in order.
        cause: tensorflow-sparse-one-hot-is-unordered
        severity: edge
        owner: keras
  multi_hot:
    call: ops.multi_hot(ids, 5, sparse=True)
    reference: hot.max(1)
    also: [traced, jit]
    expect: {dtype: float32}
    except: [xla_lacks_sparse_kernels]
    known:
      - when: {backend: jax, mode: [traced, jit]}
        fails: raises
        because: Keras calls `bcoo_sum_duplicates` with no `nse`, which JAX cannot trace.
        cause: jax-sums-sparse-duplicates-with-no-size
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: traced}
        fails: raises
        because: In a graph, TensorFlow's sparse reductions have no static shape, and Keras does not set one as it does after other sparse ops.
        cause: tensorflow-sparse-reduction-loses-rank
        severity: serious
        owner: keras
  multi_hot_with_padding:
    inputs: {ids: {values: [[1, 3, -1], [-1, 4, 2]], dtype: int32}}
    call: ops.multi_hot(ids, 5, sparse=True)
    reference: hot.max(1)
    known:
      - when: {backend: jax, mode: eager}
        fails: values
        because: A negative id is stored as a zero in class 0, and `multi_hot` then marks every count that is `>= 0`.
        cause: jax-sparse-multi-hot-marks-negative-ids
        severity: serious
        owner: keras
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
    known: [symbolic_call_forgets_storage]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "classes_first", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__SparseToDense_device_/job:localhost/replica:0/task:0/device:CPU:0}} indices[2] = [1,0,2] is out of order. Many sparse ops require sorted indices."}
  - {case: "multi_hot", targets: [jax], modes: [jit, traced], of: "raises", says: "ValueError: bcoo_sum_duplicates: nse must be specified when using the function within jit, vmap, and other transformations requiring abstract evaluation."}
  - {case: "multi_hot", targets: [tensorflow], modes: [traced], of: "raises", says: "ValueError: Tensors with unknown rank are not supported. Received a tensor with shape: <unknown>. This commonly happens with `tf.numpy_function` or `tf.py_function` in a `tf.data` pipeline, which discard static shape information. Specify the shape explicitly, e.g. with  ..."}
  - {case: "multi_hot_with_padding", targets: [jax], modes: [eager], of: "values: output 0", says: "float32", at: "0 5", gives: [1, 1]}
  - {case: "one_hot_with_an_unknown_batch", targets: [tensorflow], modes: [traced], of: "raises", says: "TypeError: unsupported operand type(s) for *: 'int' and 'NoneType'"}
  - {case: ["discretization[output_mode=count]", "discretization[output_mode=one_hot]"], targets: [jax, tensorflow], modes: [symbolic], of: "storage: output 0", says: "dense"}
