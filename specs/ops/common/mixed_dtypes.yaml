title: Two operands of different dtypes meet where JAX's promotion table says
# Each entry of `dtypes` gives those of the two operands, and then the one that they are promoted to.
inputs:
  x: [[1, 2, 3], [4, 2, 1]]
  y: [[3, 2, 1], [1, 2, 5]]
modes: [eager, symbolic]
matrix: {dtypes: [[uint8, int8, int16], [float16, bfloat16, float32]]}
cases:
  add:
    call: ops.add(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.add(x, y)
    expect: {dtype: "dtypes[2]"}
  subtract:
    call: ops.subtract(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.subtract(x, y)
    expect: {dtype: "dtypes[2]"}
  multiply:
    call: ops.multiply(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.multiply(x, y)
    expect: {dtype: "dtypes[2]"}
  maximum:
    call: ops.maximum(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.maximum(x, y)
    expect: {dtype: "dtypes[2]"}
  minimum:
    call: ops.minimum(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.minimum(x, y)
    expect: {dtype: "dtypes[2]"}
  fmax:
    call: ops.fmax(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.fmax(x, y)
    expect: {dtype: "dtypes[2]"}
  fmin:
    call: ops.fmin(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.fmin(x, y)
    expect: {dtype: "dtypes[2]"}
  mod:
    call: ops.mod(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.mod(x, y)
    expect: {dtype: "dtypes[2]"}
  fmod:
    call: ops.fmod(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.fmod(x, y)
    expect: {dtype: "dtypes[2]"}
  power:
    call: ops.power(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.power(x, y)
    expect: {dtype: "dtypes[2]"}
  floor_divide:
    call: ops.floor_divide(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.floor_divide(x, y)
    expect: {dtype: "dtypes[2]"}
  append:
    call: ops.append(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.append(x, y)
    expect: {dtype: "dtypes[2]"}
  kron:
    call: ops.kron(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.kron(x, y)
    expect: {dtype: "dtypes[2]"}
  outer:
    call: ops.outer(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.outer(x, y)
    expect: {dtype: "dtypes[2]"}
  inner:
    call: ops.inner(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.inner(x, y)
    expect: {dtype: "dtypes[2]"}
  vdot:
    call: ops.vdot(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.vdot(x, y)
    expect: {dtype: "dtypes[2]"}
  cross:
    call: ops.cross(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.cross(x, y)
    expect: {dtype: "dtypes[2]"}
  arctan2:
    call: ops.arctan2(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.arctan2(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  copysign:
    call: ops.copysign(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.copysign(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  divide:
    call: ops.divide(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.divide(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  true_divide:
    call: ops.true_divide(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.true_divide(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  divide_no_nan:
    call: ops.divide_no_nan(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.divide(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  heaviside:
    call: ops.heaviside(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.heaviside(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  hypot:
    call: ops.hypot(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.hypot(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  logaddexp:
    call: ops.logaddexp(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.logaddexp(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  logaddexp2:
    call: ops.logaddexp2(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.logaddexp2(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  gammainc:
    call: ops.gammainc(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: scipy.special.gammainc(x, y)
    expect: {dtype: "floating(dtypes[2])"}
  equal:
    call: ops.equal(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.equal(x, y)
    expect: {dtype: bool}
  not_equal:
    call: ops.not_equal(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.not_equal(x, y)
    expect: {dtype: bool}
  greater:
    call: ops.greater(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.greater(x, y)
    expect: {dtype: bool}
  greater_equal:
    call: ops.greater_equal(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.greater_equal(x, y)
    expect: {dtype: bool}
  less:
    call: ops.less(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.less(x, y)
    expect: {dtype: bool}
  less_equal:
    call: ops.less_equal(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.less_equal(x, y)
    expect: {dtype: bool}
  isclose:
    call: ops.isclose(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.isclose(x, y)
    expect: {dtype: bool}
  logical_and:
    call: ops.logical_and(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.logical_and(x, y)
    expect: {dtype: bool}
  logical_or:
    call: ops.logical_or(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.logical_or(x, y)
    expect: {dtype: bool}
  logical_xor:
    call: ops.logical_xor(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.logical_xor(x, y)
    expect: {dtype: bool}
  isin:
    call: ops.isin(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.isin(x, y)
    expect: {dtype: bool}
  bitwise_and:
    call: ops.bitwise_and(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.bitwise_and(x.astype(int), y.astype(int))
    expect: {dtype: "dtypes[2]"}
    matrix: {dtypes: [[uint8, int8, int16], [int16, int32, int32]]}
  bitwise_or:
    call: ops.bitwise_or(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.bitwise_or(x.astype(int), y.astype(int))
    expect: {dtype: "dtypes[2]"}
    matrix: {dtypes: [[uint8, int8, int16], [int16, int32, int32]]}
  bitwise_xor:
    call: ops.bitwise_xor(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.bitwise_xor(x.astype(int), y.astype(int))
    expect: {dtype: "dtypes[2]"}
    matrix: {dtypes: [[uint8, int8, int16], [int16, int32, int32]]}
  gcd:
    call: ops.gcd(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.gcd(x.astype(int), y.astype(int))
    expect: {dtype: "dtypes[2]"}
    matrix: {dtypes: [[uint8, int8, int16], [int16, int32, int32]]}
  lcm:
    call: ops.lcm(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.lcm(x.astype(int), y.astype(int))
    expect: {dtype: "dtypes[2]"}
    matrix: {dtypes: [[uint8, int8, int16], [int16, int32, int32]]}
  concatenate:
    call: ops.concatenate([ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1])])
    reference: np.concatenate([x, y])
    expect: {dtype: "dtypes[2]"}
  stack:
    call: ops.stack([ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1])])
    reference: np.stack([x, y])
    expect: {dtype: "dtypes[2]"}
  hstack:
    call: ops.hstack([ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1])])
    reference: np.hstack([x, y])
    expect: {dtype: "dtypes[2]"}
  vstack:
    call: ops.vstack([ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1])])
    reference: np.vstack([x, y])
    expect: {dtype: "dtypes[2]"}
  dstack:
    call: ops.dstack([ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1])])
    reference: np.dstack([x, y])
    expect: {dtype: "dtypes[2]"}
  column_stack:
    call: ops.column_stack([ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1])])
    reference: np.column_stack([x, y])
    expect: {dtype: "dtypes[2]"}
  matmul:
    call: ops.matmul(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.matmul(x, y)
    expect: {dtype: "dtypes[2]"}
    inputs: {y: [[3, 1], [2, 2], [1, 5]]}
  dot:
    call: ops.dot(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.dot(x, y)
    expect: {dtype: "dtypes[2]"}
    inputs: {y: [[3, 1], [2, 2], [1, 5]]}
  tensordot:
    call: ops.tensordot(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]), 1)
    reference: np.tensordot(x, y, 1)
    expect: {dtype: "dtypes[2]"}
    inputs: {y: [[3, 1], [2, 2], [1, 5]]}
  einsum:
    call: ops.einsum("ab,bc->ac", ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.einsum("ab,bc->ac", x, y)
    expect: {dtype: "dtypes[2]"}
    inputs: {y: [[3, 1], [2, 2], [1, 5]]}
  where:
    call: ops.where(b, ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.where(b, x, y)
    expect: {dtype: "dtypes[2]"}
    inputs: {b: [true, false, true]}
  select:
    call: ops.select([b], [ops.cast(x, dtypes[0])], ops.cast(y, dtypes[1]))
    reference: np.select([b], [x], y)
    expect: {dtype: "dtypes[2]"}
    inputs: {b: [true, false, true]}
  cdist:
    call: ops.cdist(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.linalg.norm(x[:, None] - y, axis=-1)
    expect: {dtype: "floating(dtypes[2])"}
  correlate:
    call: ops.correlate(ops.cast(x, dtypes[0]), ops.cast(y, dtypes[1]))
    reference: np.correlate(x, y)
    expect: {dtype: "floating(dtypes[2])"}
    inputs: {x: [1, 2, 3], y: [2, 1]}
  average:
    call: ops.average(ops.cast(x, dtypes[0]), weights=ops.cast(y, dtypes[1]))
    reference: np.average(x, weights=y)
    expect: {dtype: "floating(dtypes[2])"}
