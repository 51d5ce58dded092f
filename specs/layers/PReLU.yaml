title: PReLU scales negative inputs by a learned slope, which axes may share
inputs:
  x: {shape: [null, 3, 4]}
layers:
  prelu: {make: layers.PReLU(), weights: {alpha: {shape: [3, 4]}}}
call: prelu(x)
reference: np.where(x < 0, alpha * x, x)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  shared_axes:
    layers:
      prelu: {make: "layers.PReLU(shared_axes=[1])", weights: {alpha: {shape: [1, 4]}}}
    also: [grad]
    expect: {grad: {x: numeric, alpha: numeric}}
  initializer:
    layers: {prelu: layers.PReLU(alpha_initializer=initializers.Constant(0.2))}
    reference: np.where(x < 0, 0.2 * x, x)
  regularizer_and_constraint:
    layers:
      prelu:
        make: layers.PReLU(alpha_regularizer=keras.regularizers.L1(0.5), alpha_constraint="non_neg")
        weights: {alpha: {shape: [3, 4]}}
    steps:
      forward: prelu(x)
      penalty: {call: prelu.losses, reference: 0.5 * np.abs(alpha).sum()}
      constraint:
        call: prelu.alpha.constraint(prelu.alpha)
        reference: np.maximum(alpha, 0)
    modes: [eager]
  nan:
    inputs: {x: [[nan, -1, 2]]}
    layers: {prelu: {make: layers.PReLU(), weights: {alpha: [0.5, 0.25, 3]}}}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
