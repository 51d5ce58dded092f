title: EinsumDense contracts its input with a kernel, adds a bias on the named axes, then activates
python: penalties.py
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}}
layers:
  dense:
    make: layers.EinsumDense("abc,cde->abde", (None, 5, 6), bias_axes="d", **options)
    weights: {kernel: {shape: [4, 5, 6]}, bias: {shape: [5, 1]}}
call: dense(x)
reference: np.tensordot(x, kernel, 1) + bias
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 5, 6], dtype: float32, grad: {x: numeric, kernel: numeric, bias: numeric}}
  activation:
    params: {options: {activation: tanh}}
    reference: np.tanh(np.tensordot(x, kernel, 1) + bias)
  leading_ellipsis:
    layers:
      dense: {make: 'layers.EinsumDense("...x,xy->...y", 5)', weights: {kernel: {shape: [4, 5]}}}
    reference: x @ kernel
  trailing_ellipsis:
    layers:
      dense:
        make: layers.EinsumDense("ab...,bc->ac...", 5, bias_axes="c")
        weights: {kernel: {shape: [3, 5]}, bias: {shape: [5, 1]}}
    reference: kernel.T @ x + bias
  initializers:
    layers:
      dense: >-
        layers.EinsumDense("abc,bcd->ad", 5, bias_axes="d", kernel_initializer="ones",
        bias_initializer=initializers.Constant(3))
    reference: x.reshape(2, 12) @ np.ones((12, 5)) + 3
  lora:
    layers:
      dense:
        make: layers.EinsumDense("abc,cd->abd", (None, 5), lora_rank=2, lora_alpha=3)
        weights: {kernel: {shape: [4, 5]}, a: {shape: [4, 2]}, b: {shape: [2, 5]}}
    reference: x @ (kernel + 1.5 * a @ b)
    also: [grad]
    expect: {grad: {a: numeric, b: numeric}}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {x: [[[1, 0, 2, 1], [0, nan, 1, 0]], [[1, 0, 3, 0], [0, 1, 1, 4]]]}
  bias_axis_must_be_an_output:
    layers: {dense: 'layers.EinsumDense("abc,cd->abd", (None, 5), bias_axes="c")'}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 4]}}
    layers:
      penalised: layers.EinsumDense("ab,bc->ac", 3, bias_axes="c", **marked("kernel", "bias"))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      kernel_penalty: {call: 'loss_from("kernel", penalised, x)', expect: {values: 1}}
      bias_penalty: {call: 'loss_from("bias", penalised, x)', expect: {values: 2}}
    modes: [eager]
