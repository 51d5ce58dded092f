title: Each operand of an elementwise op is stretched to fit the other, and a known size settles an unknown one
inputs:
  x: {shape: [1, 2], range: [0.1, 0.9]}
  y: {shape: [null, 3, null], range: [0.1, 0.9]}
expect: {shape: [null, 3, 2]}
modes: [eager, symbolic]
cases:
  add:
    call: ops.add(x, y)
    reference: np.add(x, y)
  subtract:
    call: ops.subtract(x, y)
    reference: np.subtract(x, y)
  multiply:
    call: ops.multiply(x, y)
    reference: np.multiply(x, y)
  maximum:
    call: ops.maximum(x, y)
    reference: np.maximum(x, y)
  minimum:
    call: ops.minimum(x, y)
    reference: np.minimum(x, y)
  fmax:
    call: ops.fmax(x, y)
    reference: np.fmax(x, y)
  fmin:
    call: ops.fmin(x, y)
    reference: np.fmin(x, y)
  mod:
    call: ops.mod(x, y)
    reference: np.mod(x, y)
  fmod:
    call: ops.fmod(x, y)
    reference: np.fmod(x, y)
  power:
    call: ops.power(x, y)
    reference: np.power(x, y)
  floor_divide:
    call: ops.floor_divide(x, y)
    reference: np.floor_divide(x, y)
  arctan2:
    call: ops.arctan2(x, y)
    reference: np.arctan2(x, y)
  copysign:
    call: ops.copysign(x, y)
    reference: np.copysign(x, y)
  divide:
    call: ops.divide(x, y)
    reference: np.divide(x, y)
  true_divide:
    call: ops.true_divide(x, y)
    reference: np.true_divide(x, y)
  divide_no_nan:
    call: ops.divide_no_nan(x, y)
    reference: np.divide(x, y)
  heaviside:
    call: ops.heaviside(x, y)
    reference: np.heaviside(x, y)
  hypot:
    call: ops.hypot(x, y)
    reference: np.hypot(x, y)
  logaddexp:
    call: ops.logaddexp(x, y)
    reference: np.logaddexp(x, y)
  logaddexp2:
    call: ops.logaddexp2(x, y)
    reference: np.logaddexp2(x, y)
  gammainc:
    call: ops.gammainc(x, y)
    reference: scipy.special.gammainc(x, y)
  equal:
    call: ops.equal(x, y)
    reference: np.equal(x, y)
  not_equal:
    call: ops.not_equal(x, y)
    reference: np.not_equal(x, y)
  greater:
    call: ops.greater(x, y)
    reference: np.greater(x, y)
  greater_equal:
    call: ops.greater_equal(x, y)
    reference: np.greater_equal(x, y)
  less:
    call: ops.less(x, y)
    reference: np.less(x, y)
  less_equal:
    call: ops.less_equal(x, y)
    reference: np.less_equal(x, y)
  isclose:
    call: ops.isclose(x, y)
    reference: np.isclose(x, y)
  logical_and:
    call: ops.logical_and(x, y)
    reference: np.logical_and(x, y)
  logical_or:
    call: ops.logical_or(x, y)
    reference: np.logical_or(x, y)
  logical_xor:
    call: ops.logical_xor(x, y)
    reference: np.logical_xor(x, y)
  float_power:
    call: ops.float_power(x, y)
    reference: np.float_power(x, y)
  nextafter:
    call: ops.nextafter(x, y)
    reference: np.nextafter(x, y)
  bitwise_and:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_and(x, y)
    reference: np.bitwise_and(x, y)
  bitwise_or:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_or(x, y)
    reference: np.bitwise_or(x, y)
  bitwise_xor:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_xor(x, y)
    reference: np.bitwise_xor(x, y)
  gcd:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.gcd(x, y)
    reference: np.gcd(x, y)
  lcm:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.lcm(x, y)
    reference: np.lcm(x, y)
  bitwise_left_shift:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_left_shift(x, y)
    reference: np.bitwise_left_shift(x, y)
  left_shift:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.left_shift(x, y)
    reference: np.left_shift(x, y)
  bitwise_right_shift:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_right_shift(x, y)
    reference: np.bitwise_right_shift(x, y)
  right_shift:
    inputs: {x: {shape: [1, 2], dtype: int32, range: [1, 5]}, y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.right_shift(x, y)
    reference: np.right_shift(x, y)
  ldexp:
    inputs: {y: {shape: [null, 3, null], dtype: int32, range: [1, 5]}}
    call: ops.ldexp(x, y)
    reference: np.ldexp(x, y)
  where:
    call: ops.where(x > 0.5, x, y)
    reference: np.where(x > 0.5, x, y)
  where_by_the_condition:
    call: ops.where(y > 0.5, x, 0.0)
    reference: np.where(y > 0.5, x, 0)
  select:
    call: ops.select([x > 0.5], [x], y)
    reference: np.select([x > 0.5], [x], y)
