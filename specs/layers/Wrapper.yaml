title: A subclass of Wrapper builds, calls and saves the layer that it wraps
python: custom.py
inputs:
  x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
layers:
  negated: {make: Negated(layers.Dense(2)), weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}}
call: negated(x)
reference: -(x @ kernel + bias)
modes: [eager, symbolic]
cases:
  everywhere:
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 2], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, kernel: numeric, bias: numeric}}
  mixed_precision:
    config: {dtype_policy: mixed_bfloat16}
    expect: {dtype: bfloat16}
  wraps_only_layers:
    layers: {negated: layers.Wrapper(ops.abs)}
    expect: {raises: ValueError}
