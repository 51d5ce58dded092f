title: TernaryDense rounds its kernel to -1, 0 and 1, and scales the product by the mean magnitude
since: "3.16"
python: penalties.py
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}}
layers:
  dense:
    make: layers.TernaryDense(5, **options)
    weights: {kernel: {shape: [4, 5]}, bias: {shape: [5]}}
call: dense(x)
reference: np.abs(kernel).mean() * x @ (np.sign(kernel) * (np.abs(kernel) > np.abs(kernel).mean() / 2)) + bias
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect:
      shape: [null, 3, 5]
      dtype: float32
      grad:
        x: numeric
        bias: numeric
        # The product rule: straight through the rounding, and then through the mean magnitude.
        kernel: >-
          np.abs(kernel).mean() * x.sum((0, 1))[:, None]
          + np.sign(kernel) / kernel.size * (x @ (np.sign(kernel) * (np.abs(kernel) > np.abs(kernel).mean() / 2))).sum()
  activation:
    params: {options: {activation: tanh}}
    reference: np.tanh(np.abs(kernel).mean() * x @ (np.sign(kernel) * (np.abs(kernel) > np.abs(kernel).mean() / 2)) + bias)
  # The mean magnitude is 1 here, and a weight at the threshold is rounded to 0.
  threshold:
    inputs: {x: [[1, 10, 100, 1000]]}
    layers:
      dense:
        make: layers.TernaryDense(1, threshold=0.75, use_bias=False)
        weights: [[[0.75], [-1.625], [1], [-0.625]]]
    expect: {values: [[90]]}
  threshold_keeps_the_scale:
    params: {options: {threshold: 0.5}}
    reference: np.abs(kernel).mean() * x @ (np.sign(kernel) * (np.abs(kernel) > 0.5)) + bias
  # The gradient passes straight through the rounding.
  one_training_step:
    inputs: {x: [[1, 10, 100, 1000]]}
    layers:
      dense:
        make: layers.TernaryDense(1, threshold=0.75, use_bias=False)
        weights: {kernel: [[0.75], [-1.625], [1], [-0.625]]}
    reference: x @ kernel
    modes: [fit]
    expect: {state: {dense: {kernel: numeric}}}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {x: [[[1, 0, 2, 1], [0, nan, 1, 0]], [[1, 0, 3, 0], [0, 1, 1, 4]]]}
  threshold_cannot_be_negative:
    params: {options: {threshold: -1}}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 4]}}
    layers:
      penalised: layers.TernaryDense(3, **marked("kernel", "bias", activity=True))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x)', expect: {values: 1}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 2}}
      activity_penalty: {call: 'loss_from("activity", penalised, x)', expect: {values: 1 / len(x)}}
    modes: [eager]
