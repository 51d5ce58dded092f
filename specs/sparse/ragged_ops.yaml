title: An op on a ragged tensor works on each row as it would on a dense one, and the rows keep their lengths
inputs:
  x: {shape: [3, 3, 2], range: [0.1, 0.9], ragged: [3, 0, 1]}
  y: {shape: [3, 3, 2], range: [0.1, 0.9], ragged: [3, 0, 1]}
  ids: {values: [[1, 3, -1], [0, 0, 0], [2, 0, 0]], dtype: int32, ragged: [3, 0, 1]}
  table: {shape: [5, 2]}
modes: [eager, symbolic, predict]
expect: {storage: ragged}
cases:
  unary:
    call: (ops.abs(x), ops.negative(x), ops.exp(x), ops.exp2(x), ops.expm1(x), ops.copy(x))
    reference: '[np.where(x_stored, y, 0) for y in (np.abs(x), np.negative(x), np.exp(x), np.exp2(x), np.expm1(x), np.copy(x))]'
    also: [grad]
    expect: {grad: {x: numeric}}
    except: [xla_lacks_sparse_kernels]
  trigonometric:
    call: (ops.sin(x), ops.cos(x), ops.tan(x), ops.arcsin(x), ops.arccos(x), ops.arctan(x))
    reference: '[np.where(x_stored, y, 0) for y in (np.sin(x), np.cos(x), np.tan(x), np.arcsin(x), np.arccos(x), np.arctan(x))]'
    also: [grad]
    expect: {grad: {x: numeric}}
    except: [xla_lacks_sparse_kernels]
  hyperbolic:
    call: (ops.sinh(x), ops.cosh(x), ops.tanh(x), ops.arcsinh(x), ops.arctanh(x))
    reference: '[np.where(x_stored, y, 0) for y in (np.sinh(x), np.cosh(x), np.tanh(x), np.arcsinh(x), np.arctanh(x))]'
  logarithms_and_roots:
    call: (ops.log(x), ops.log2(x), ops.log10(x), ops.log1p(x), ops.sqrt(x), ops.square(x), ops.reciprocal(x))
    reference: '[np.where(x_stored, y, 0) for y in (np.log(x), np.log2(x), np.log10(x), np.log1p(x), np.sqrt(x), np.square(x), np.reciprocal(x))]'
  rounding:
    call: (ops.sign(x), ops.round(x), ops.trunc(x), ops.ceil(x), ops.floor(x))
    reference: '[np.where(x_stored, y, 0) for y in (np.sign(x), np.round(x), np.trunc(x), np.ceil(x), np.floor(x))]'
  predicates:
    call: (ops.isfinite(x), ops.isinf(x), ops.isnan(x), ops.isneginf(x), ops.isposinf(x), ops.isreal(x), ops.signbit(x), ops.logical_not(x))
    reference: '[np.where(x_stored, y, 0) for y in (np.isfinite(x), np.isinf(x), np.isnan(x), np.isneginf(x), np.isposinf(x), np.isreal(x), np.signbit(x), np.logical_not(x))]'
  nan_to_num:
    call: ops.nan_to_num(x)
    reference: x
    except: [{rule: takes_only_dense_tensors, when: {backend: tensorflow, mode: [eager, predict]}}]
  activations:
    define: {z: 4 * x - 2, sigmoid: scipy.special.expit(z)}
    call: '[f(4 * x - 2) for f in (ops.relu, ops.sigmoid, ops.silu, ops.softplus, ops.softsign, ops.elu, ops.erf)]'
    reference: '[x_stored * y for y in (np.maximum(z, 0), sigmoid, z * sigmoid, np.logaddexp(0, z), z / (1 + np.abs(z)), np.where(z > 0, z, np.expm1(z)), scipy.special.erf(z))]'
    also: [grad]
    expect: {grad: {x: numeric}}
    except: [xla_lacks_sparse_kernels]
  sparse_sigmoid:
    call: ops.sparse_sigmoid(x)
    reference: x_stored * (x + 1) / 2
    except: [{rule: takes_only_dense_tensors, when: {backend: tensorflow, mode: [eager, predict]}}]
  binary:
    call: (ops.add(x, y), ops.subtract(x, y), ops.multiply(x, y), ops.divide(x, y), ops.true_divide(x, y), ops.power(x, y), ops.maximum(x, y), ops.minimum(x, y), ops.logaddexp(x, y), ops.arctan2(x, y))
    define:
      functions: (np.add, np.subtract, np.multiply, np.divide, np.true_divide, np.power, np.maximum, np.minimum, np.logaddexp, np.arctan2)
    reference: '[np.where(x_stored, f(x, y), 0) for f in functions]'
    also: [grad]
    expect: {grad: {x: numeric, y: numeric}}
    except: [xla_lacks_sparse_kernels]
  comparisons:
    call: (ops.equal(x, y), ops.not_equal(x, y), ops.less(x, y), ops.less_equal(x, y), ops.greater(x, y), ops.greater_equal(x, y), ops.logical_and(x, y), ops.logical_or(x, y), ops.logical_xor(x, y))
    define:
      functions: (np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.logical_and, np.logical_or, np.logical_xor)
    reference: '[np.where(x_stored, f(x, y), 0) for f in functions]'
  nextafter:
    call: ops.nextafter(x, y)
    reference: x_stored * np.nextafter(x.astype("float32"), y.astype("float32"))
    expect: {tolerance: {rtol: 0, atol: 0}}
    except: [{rule: takes_only_dense_tensors, when: {backend: tensorflow, mode: [eager, predict]}}]
  with_dense:
    inputs: {b: {shape: [2]}}
    call: (ops.add(x, b), ops.multiply(b, x), ops.subtract(1.0, x))
    reference: (x_stored * (x + b), b * x, x_stored * (1 - x))
    also: [grad]
    expect: {grad: {x: numeric, b: numeric}}
    except: [xla_lacks_sparse_kernels]
  inferred_or_compiled:  # Neither depends on the op.
    call: ops.negative(x)
    reference: -x
    modes: [traced, jit]
  no_values:
    inputs: {x: {shape: [2, 0, 2], ragged: [0, 0]}}
    call: ops.exp(x)
    reference: x
  take:
    call: ops.take(table, ids, axis=0)
    reference: table[ids] * ids_stored[..., None]
    also: [grad]
    expect: {grad: {table: numeric}}
    except: [xla_lacks_sparse_kernels]
  take_flat:
    call: ops.take(table, ids)
    reference: table.ravel()[ids] * ids_stored
  take_columns:
    call: ops.take(ops.transpose(table), ids, axis=1)
    reference: table.T[:, ids] * ids_stored
  along_the_rows:
    inputs: {x: {shape: [3, 3, 2], ragged: [3, 2, 1]}}
    call: (ops.sum(x, axis=1), ops.mean(x, axis=1), ops.max(x, axis=1))
    reference: (x.sum(1), x.sum(1) / x_stored.sum(1), np.where(x_stored, x, -inf).max(1))
    also: [grad]
    expect: {storage: dense, grad: {x: numeric}}
  along_the_last_axis:
    call: (ops.sum(x, axis=-1), ops.mean(x, axis=-1), ops.max(x, axis=-1), ops.softmax(x), losses.mean_squared_error(x, y))
    reference: (x.sum(-1), x.mean(-1), x.max(-1), x_stored * scipy.special.softmax(x, -1), ((x - y) ** 2).mean(-1))
  other_shapes:
    call: (ops.concatenate([x, y], axis=-1), ops.expand_dims(x, -1), ops.one_hot(ids, 4))
    reference: (np.concatenate([x, y], -1), x[..., None], (ids[..., None] == np.arange(4)) * ids_stored[..., None] * 1.0)
