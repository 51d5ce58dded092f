title: A sum or a maximum is sparse if both operands are, a product if either is, and a quotient if only the dividend is
# Keras's sparse.py states two limits, which have no cases: operands do not broadcast, and dividing by the number 0 leaves the zeros.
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
    except:
      - {rule: xla_lacks_sparse_kernels, when: {mode: jit}}
      - when: {backend: tensorflow, mode: grad}
        expect: {raises: {type: TypeError, match: SparseSparseMinimumGrad}, unsupported: true}
        because: TensorFlow leaves the gradients of its sparse maximum and minimum unimplemented. Make the tensors dense first.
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
    except:
      - xla_lacks_sparse_kernels
      - when: {backend: jax, mode: jit}
        expect: {values: "np.where(x_stored, x / d, 0)"}
        because: Keras looks for the divisor's zeros and NaNs only outside a trace, where the number of stored values may depend on the data.
  multiply_by_nan:  # A product has only the sparse operand's positions, so no NaN appears elsewhere.
    inputs: {d: [[nan, nan, 1, inf], [1, 0, 1, 1], [2, 2, 2, 2]]}
    call: ops.multiply(x, d)
    reference: np.where(x_stored, x * d, 0)
    modes: [eager]
  add_integers_to_floats:
    call: ops.add(ints, x)
    reference: ints + x
    modes: &plain [eager, symbolic]
    expect: {dtype: float32}
  multiply_integers_by_floats:
    call: ops.multiply(ints, d)
    reference: ints * d
    modes: *plain
    expect: {dtype: float32}
