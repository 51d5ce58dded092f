title: ActivityRegularization leaves its input alone, and adds its penalty per sample to the losses
inputs:
  x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
layers:
  penalty: layers.ActivityRegularization(l1=0.5, l2=0.25)
call: penalty(x)
reference: x
modes: [eager, symbolic]
cases:
  everywhere:
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  loss:
    inputs: {x: {shape: [5, 3]}}
    steps:
      output: {call: penalty(x), reference: x}
      penalty: {call: penalty.losses, reference: (0.5 * np.abs(x).sum() + 0.25 * (x**2).sum()) / 5}
    modes: [eager]
  nan:
    inputs: {x: [[nan, 1]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
