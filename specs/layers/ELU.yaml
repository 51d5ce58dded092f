title: ELU is the identity above zero, and alpha * (exp(x) - 1) below
inputs:
  x: [[-2, -0.25, 0.25, 3]]
layers:
  elu: layers.ELU()
call: elu(x)
reference: np.where(x > 0, x, np.expm1(x))
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  alpha:
    layers: {elu: layers.ELU(alpha=0.4)}
    reference: np.where(x > 0, x, 0.4 * np.expm1(x))
    also: [reload, grad]
    expect: {grad: {x: numeric}}
  edges:
    inputs: {x: [[nan, inf, -inf]]}
  mixed_precision:
    config: {dtype_policy: mixed_bfloat16}
    expect: {dtype: bfloat16}
