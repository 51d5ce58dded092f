title: L1L2 adds the L1 and L2 penalties, each with its own factor
inputs:
  x: {shape: [2, 3, 2]}
call: regularizers.L1L2(l1=0.3, l2=0.7)(x)
reference: 0.3 * np.abs(x).sum() + 0.7 * (x**2).sum()
modes: [eager]
cases:
  main:
    modes: [eager, jit, grad]
    expect: {shape: [], dtype: float32, grad: {x: 0.3 * np.sign(x) + 1.4 * x}}
  only_l1: {call: regularizers.L1L2(l1=1)(x), reference: np.abs(x).sum()}
  only_l2: {call: regularizers.L1L2(l2=1)(x), reference: (x**2).sum()}
  none_is_zero:
    call: regularizers.L1L2(None, None)(x)
    expect: {values: 0, dtype: float32}
  # The class documents this name, and these factors for it.
  by_name:
    call: regularizers.get("l1_l2")(x)
    reference: 0.01 * np.abs(x).sum() + 0.01 * (x**2).sum()
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  config:
    call: regularizers.L1L2.from_config(regularizers.L1L2(0.3, 0.7).get_config())(x)
  invalid_l1:
    call: regularizers.L1L2(l1=-0.1)(x)
    expect: {raises: {type: ValueError, match: argument l1}}
  invalid_l2:
    call: regularizers.L1L2(l2=inf)(x)
    expect: {raises: {type: ValueError, match: argument l2}}
