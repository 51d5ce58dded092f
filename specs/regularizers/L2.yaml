title: L2 is its factor times the sum of the squares, with no half
inputs:
  x: {shape: [2, 3, 2]}
call: regularizers.L2(l2=0.3)(x)
reference: 0.3 * (x**2).sum()
modes: [eager]
cases:
  main:
    modes: [eager, jit, grad]
    expect: {shape: [], dtype: float32, grad: {x: 0.6 * x}}
  default: {call: regularizers.L2()(x), reference: 0.01 * (x**2).sum()}
  none_is_the_default: {call: regularizers.L2(None)(x), reference: 0.01 * (x**2).sum()}
  zero: {call: regularizers.L2(0)(x), expect: {values: 0}}
  empty: {inputs: {x: {shape: [0, 3]}}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  config:
    call: regularizers.L2.from_config(regularizers.L2(0.3).get_config())(x)
  invalid_factor:
    matrix: {factor: [-0.1, inf, nan, true, much]}
    call: regularizers.L2(factor)(x)
    expect: {raises: {type: ValueError, match: argument l2}}
