title: fake_quant_with_min_max_vars rounds to an even grid that holds zero, and passes the gradient straight through
since: "3.9"
inputs:
  x: {shape: [null, 3, 3], range: [-2, 3]}
  low: -1.1
  high: 2
define:
  ends: ref.quantization.nudged_range(low, high)
call: keras.quantizers.fake_quant_with_min_max_vars(x, low, high)
reference: ref.quantization.fake_quant(x, low, high)
modes: [eager]
cases:
  main:
    also: [symbolic, traced, jit, grad]
    expect:
      shape: [null, 3, 3]
      dtype: float32
      # The grid moves by at most half a step, so it comes that near to each value in the range.
      holds: np.abs(result - np.clip(x, low, high)) <= 0.5001 * (high - low) / 255
      grad: {x: "1.0 * (ends[0] <= x) * (x <= ends[1])", low: "1.0 * np.sum(x < ends[0])", high: "1.0 * np.sum(x > ends[1])"}
  bits:
    matrix: {bits: [2, 4, 16], narrow: [false, true]}
    call: keras.quantizers.fake_quant_with_min_max_vars(x, low, high, num_bits=bits, narrow_range=narrow)
    reference: ref.quantization.fake_quant(x, low, high, bits, narrow)
  # As TensorFlow documents for the op of this name, such a range is moved to start or end at zero.
  range_without_zero:
    matrix: {range_: [[0.5, 2.0], [-2.0, -0.5]]}
    call: keras.quantizers.fake_quant_with_min_max_vars(x, min_vals=range_[0], max_vals=range_[1])
    reference: ref.quantization.fake_quant(x, *range_)
  last_axis:
    inputs: {low: [-1.1, -0.3, 0], high: [2, 0.8, 1.5]}
    call: keras.quantizers.fake_quant_with_min_max_vars(x, low, high, axis=-1)
    also: [symbolic, grad]
    expect:
      grad: {low: "1.0 * np.sum(x < ends[0], (0, 1))", high: "1.0 * np.sum(x > ends[1], (0, 1))"}
  other_axis:
    inputs: {low: [-1.1, -0.3, 0], high: [2, 0.8, 1.5]}
    call: keras.quantizers.fake_quant_with_min_max_vars(x, low, high, axis=1)
    reference: ref.quantization.fake_quant(x, low[:, None], high[:, None])
  # What a ReLU gives lies on the lower end. It is not clipped, so its gradient is the input's alone.
  values_on_an_end:
    inputs: {x: [0, 0, 1, -1], low: 0, high: 255}
    also: [grad]
    expect: {grad: {x: [1, 1, 1, 0], low: 1, high: 0}}
  infinities:
    inputs: {x: [inf, -inf, 0]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  axis_out_of_range:
    call: keras.quantizers.fake_quant_with_min_max_vars(x, low, high, axis=3)
    also: [symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
