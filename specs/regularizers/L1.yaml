title: L1 is its factor times the sum of the absolute values
inputs:
  x: {shape: [2, 3, 2]}
call: regularizers.L1(l1=0.3)(x)
reference: 0.3 * np.abs(x).sum()
modes: [eager]
cases:
  main:
    modes: [eager, jit, grad]
    expect: {shape: [], dtype: float32, grad: {x: 0.3 * np.sign(x)}}
  default: {call: regularizers.L1()(x), reference: 0.01 * np.abs(x).sum()}
  none_is_the_default: {call: regularizers.L1(None)(x), reference: 0.01 * np.abs(x).sum()}
  zero: {call: regularizers.L1(0)(x), expect: {values: 0}}
  empty: {inputs: {x: {shape: [0, 3]}}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  config:
    call: regularizers.L1.from_config(regularizers.L1(0.3).get_config())(x)
  invalid_factor:
    matrix: {factor: [-0.1, inf, nan, true, much]}
    call: regularizers.L1(factor)(x)
    expect: {raises: {type: ValueError, match: argument l1}}
