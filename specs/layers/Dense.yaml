title: Dense is a matrix product over the last axis, plus a bias, then the activation
python: penalties.py
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}}
layers:
  dense:
    make: layers.Dense(5, **options)
    weights: {kernel: {shape: [4, 5]}, bias: {shape: [5]}}
call: dense(x)
reference: x @ kernel + bias
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 5], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, kernel: numeric, bias: numeric}}
  one_training_step:
    modes: [fit]
    expect:
      state: {dense: {kernel: numeric, bias: numeric}}
  activation:
    params: {options: {activation: tanh}}
    reference: np.tanh(x @ kernel + bias)
  no_bias:
    layers:
      dense: {make: "layers.Dense(5, use_bias=False)", weights: {kernel: {shape: [4, 5]}}}
    reference: x @ kernel
  initializers:
    layers:
      dense: layers.Dense(2, kernel_initializer="ones", bias_initializer=initializers.Constant(3))
    reference: x @ np.ones((4, 2)) + 3
  lora:
    layers:
      dense:
        make: layers.Dense(5, lora_rank=2, lora_alpha=3)
        weights: {kernel: {shape: [4, 5]}, bias: {shape: [5]}, a: {shape: [4, 2]}, b: {shape: [2, 5]}}
    reference: x @ (kernel + 1.5 * a @ b) + bias
    also: [grad]
    expect: {grad: {bias: numeric, a: numeric, b: numeric}}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      dense:
        make: layers.Dense(5, dtype="mixed_" + half)
        weights: {kernel: {shape: [4, 5]}, bias: {shape: [5]}}
    expect: {dtype: half}
  integers_are_cast:
    inputs: {x: {shape: [2, 4], dtype: int32}}
    expect: {dtype: float32}
  empty_batch:
    inputs: {x: {shape: [0, 4]}}
  needs_a_feature_axis:
    inputs: {x: [1, 2, 3, 4]}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 4]}}
    layers:
      penalised: layers.Dense(3, **marked("kernel", "bias", activity=True))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x)', expect: {values: 1}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 2}}
      activity_penalty: {call: 'loss_from("activity", penalised, x)', expect: {values: 1 / len(x)}}
    modes: [eager]
