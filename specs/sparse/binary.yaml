title: A sum or a maximum is sparse if both operands are, a product if either is, and a quotient if only the dividend is
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], sparse: true}
  y: {values: [[2, -1, 0, 0], [0, 3, 0, 0], [-1, 0, 0, -2]], sparse: true}
  d: {shape: [3, 4], range: [1.5, 2.5]}
  row: {values: [2, -1, 0.5, 4]}
  ints: {values: [[1, 0, 3, 0], [0, 0, 0, 0], [0, 2, 0, 5]], dtype: int32, sparse: true}
expect: {storage: sparse}
cases:
  add:
    call: (ops.add(x, y), ops.subtract(x, y))
    reference: (x + y, x - y)
    expect: {grad: {x: numeric, y: numeric}}
    except: [xla_lacks_sparse_kernels]
  extremes:
    call: (ops.maximum(x, y), ops.minimum(x, y))
    reference: (np.maximum(x, y), np.minimum(x, y))
    expect: {grad: {x: numeric, y: numeric}}
    except: [{rule: xla_lacks_sparse_kernels, when: {mode: jit}}]
    known:
      - when: {backend: jax, mode: [traced, jit, grad]}
        fails: raises
        because: Keras calls `bcoo_sum_duplicates` with no `nse`, which JAX cannot trace.
        cause: jax-sums-sparse-duplicates-with-no-size
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        because: TensorFlow's gradient functions for SparseSparseMaximum and SparseSparseMinimum are not implemented.
        cause: tensorflow-lacks-sparse-gradients
        severity: serious
        owner: tensorflow
  multiply:
    call: ops.multiply(x, y)
    reference: x * y
    expect: {grad: {x: numeric, y: numeric}}
    except: [xla_lacks_sparse_kernels]
  same_positions:
    call: (ops.add(x, x), ops.subtract(x, ops.square(x)), ops.multiply(x, x), ops.maximum(x, ops.negative(x)))
    reference: (2 * x, x - x**2, x**2, np.abs(x))
    expect: {grad: {x: numeric}}
  nothing_stored:
    inputs: {y: {values: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], sparse: true}}
    call: (ops.subtract(y, x), ops.multiply(x, y), ops.maximum(x, y))
    reference: (-x, 0 * x, np.maximum(x, 0))
    modes: [eager]
  add_dense:
    call: (ops.add(x, d), ops.subtract(d, x), ops.subtract(x, d), ops.add(x, 2.0), ops.subtract(2.0, x))
    reference: (x + d, d - x, x - d, x + 2, 2 - x)
    expect: {storage: dense, grad: {x: numeric, d: numeric}}
    except: [{rule: xla_lacks_sparse_kernels, when: {mode: jit}}]
  extremes_with_dense:
    call: (ops.maximum(x, d), ops.minimum(d, x), ops.maximum(x, 0.25), ops.minimum(x, row))
    reference: (np.maximum(x, d), np.minimum(d, x), np.maximum(x, 0.25), np.minimum(x, row))
    expect: {storage: dense, grad: {x: numeric, d: numeric}}
  multiply_by_dense:
    call: (ops.multiply(x, d), ops.multiply(d, x), ops.multiply(x, 2.0))
    reference: (x * d, d * x, x * 2)
    expect: {grad: {x: numeric, d: numeric}}
  divide_by_dense:
    call: (ops.divide(x, d), ops.true_divide(x, d), ops.divide(x, 2.0))
    reference: (x / d, x / d, x / 2)
    expect: {grad: {x: numeric, d: numeric}}
    except: [xla_lacks_sparse_kernels]
  divide_by_sparse:
    call: (ops.divide(x, y), ops.divide(d, y))
    reference: (x / y, d / y)
    expect: {storage: dense}
  divide_by_zeros:
    inputs: {d: [[0, 0, 1, nan], [1, 0, 1, 1], [2, 2, 2, 2]]}
    call: ops.divide(x, d)
    reference: x / d
    except: [xla_lacks_sparse_kernels]
    known:
      - when: {backend: jax, mode: jit}
        fails: values
        because: '`elementwise_division` looks for the divisor''s zeros and NaNs only outside a trace, so the compiled result is 0 where the eager one is NaN.'
        cause: sparse-division-skips-zero-by-zero
        severity: edge
        owner: keras
  divide_by_the_number_zero:
    call: ops.divide(x, 0.0)
    reference: x / 0.0
    modes: [eager]
    known:
      - when: {backend: [jax, tensorflow]}
        fails: values
        because: '`elementwise_division` looks for zeros in a dense divisor, and not in a scalar one, so 0 / 0 is 0.'
        cause: sparse-division-skips-zero-by-zero
        severity: edge
        owner: keras
  multiply_by_nan:  # A product has only the sparse operand's positions, so no NaN appears elsewhere.
    inputs: {d: [[nan, nan, 1, inf], [1, 0, 1, 1], [2, 2, 2, 2]]}
    call: ops.multiply(x, d)
    reference: np.where(x_stored, x * d, 0)
    modes: [eager]
  add_a_row:
    call: ops.add(x, row)
    reference: x + row
    modes: &plain [eager, symbolic]
    expect: {storage: dense}
    known: [{rule: sparse_operands_do_not_broadcast, when: {backend: tensorflow}}]
  multiply_by_a_row:
    call: ops.multiply(x, row)
    reference: x * row
    modes: *plain
    known: [{rule: sparse_operands_do_not_broadcast, when: {backend: tensorflow}}]
  divide_by_a_row:
    call: ops.divide(x, row)
    reference: x / row
    modes: *plain
    known: [sparse_operands_do_not_broadcast]
  add_a_sparse_row:
    inputs: &sparse_row {row: {values: [[2, 0, 0, 4]], sparse: true}}
    call: ops.add(x, row)
    reference: x + row
    modes: *plain
    known: [sparse_operands_do_not_broadcast]
  multiply_a_sparse_row:
    inputs: *sparse_row
    call: ops.multiply(row, d)
    reference: row * d
    modes: *plain
    known: [{rule: sparse_operands_do_not_broadcast, when: {backend: jax}}, {rule: sparse_operands_do_not_broadcast, when: {backend: tensorflow}, fails: shape}]
  add_integers_to_floats:
    call: ops.add(ints, x)
    reference: ints + x
    modes: *plain
    expect: {dtype: float32}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        because: The sparse path runs before the operands are cast to one dtype.
        cause: sparse-operands-are-not-promoted
        severity: edge
        owner: keras
  multiply_integers_by_floats:
    call: ops.multiply(ints, d)
    reference: ints * d
    modes: *plain
    expect: {dtype: float32}
    known:
      - when: {backend: jax, mode: eager}
        fails: raises
        because: The sparse path runs before the operands are cast to one dtype.
        cause: sparse-operands-are-not-promoted
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "add_a_row", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__SparseTensorDenseAdd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Two operands have different ranks; received: 2 and 1 [Op:SparseTensorDenseAdd] name:"}
  - {case: "add_a_sparse_row", targets: [jax], modes: [eager], of: "raises", says: "NotImplementedError: Addition between sparse matrices of different shapes."}
  - {case: "add_a_sparse_row", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__SparseAdd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Operands' shapes do not match: got 3 and 1 for dimension 0 [Op:SparseAdd] name:"}
  - {case: "add_integers_to_floats", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute SparseAdd as input #4(zero-based) was expected to be a int32 tensor but is a float tensor [Op:SparseAdd] name:"}
  - {case: "divide_by_a_row", targets: [jax], modes: [eager], of: "raises", says: "TypeError: Cannot concatenate arrays with shapes that differ in dimensions other than the one being concatenated: concatenating along dimension 0 for shapes (5, 2), (0, 1)."}
  - {case: "divide_by_the_number_zero", targets: [jax, tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "1 3-7 10", gives: [0, 0, 0, 0, 0, 0, 0]}
  - {case: "divide_by_zeros", targets: [jax], modes: [jit], of: "values: output 0", says: "float32", at: "1 3 5", gives: [0, 0, 0]}
  - {case: "extremes", targets: [jax], modes: [grad, jit, traced], of: "raises", says: "ValueError: bcoo_sum_duplicates: nse must be specified when using the function within jit, vmap, and other transformations requiring abstract evaluation."}
  - {case: "extremes", targets: [tensorflow], modes: [grad], of: "raises", says: "TypeError: _SparseSparseMinimumGrad() takes 2 positional arguments but 3 were given"}
  - {case: "extremes", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "TypeError: _SparseSparseMinimumGrad() takes 2 positional arguments but 3 were given"}
  - {case: "multiply_a_sparse_row", targets: [jax], modes: [eager], of: "raises", says: "NotImplementedError: multiplication between sparse and dense is only implemented for cases where the output shape matches the sparse matrix shape. Got shape=(1, 4), v.shape=(3, 4)"}
  - {case: "multiply_a_sparse_row", targets: [tensorflow], modes: [eager], of: "shape: output 0", says: "float32 [1, 4]", gives: [3.988702, 0, 0, 6.007035]}
  - {case: "multiply_integers_by_floats", targets: [jax], modes: [eager], of: "raises", says: "TypeError: lax.mul requires arguments to have the same dtypes, got int32, float32. (Tip: jnp.multiply is a similar function that does automatic type promotion on inputs)."}
  - {case: ["divide_by_a_row", "multiply_by_a_row"], targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__GatherNd_device_/job:localhost/replica:0/task:0/device:CPU:0}} index innermost dimension length must be <= params rank; saw: 2 vs. 1 [Op:GatherNd] name:"}
