title: A subclass of Layer builds on first use, follows its dtype policy, and keeps a mask only if it says so
python: custom.py
inputs:
  x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
params: {options: {}}
layers:
  scale: {make: Scale(**options), weights: {factor: {shape: [4]}}}
call: scale(x)
reference: x * factor
modes: [eager, symbolic]
cases:
  everywhere:
    params: {options: {keep_mask: True}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  drops_a_mask_by_default:
    masking: drops
  training_reaches_a_nested_layer:
    layers: {model: "keras.Sequential([scale])"}
    call: model(x, training=True)
    reference: 10 * x * factor
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, factor: numeric}}
  training_step:
    modes: [fit]
    reference: 10 * x * factor
    expect: {state: {scale: {factor: numeric}}}
  frozen:
    params: {options: {trainable: False}}
    steps:
      output: {call: scale(x), reference: x * factor}
      trainable_weights: {call: len(scale.trainable_weights), expect: {values: 0}}
    modes: [eager]
  activity_regularizer:
    params: {options: {activity_regularizer: l1}}
    steps:
      output: {call: scale(x), reference: x * factor}
      penalty: {call: scale.losses, reference: 0.01 * np.abs(x * factor).sum() / 2}
    modes: [eager]
  mixed_precision:
    params: {options: {dtype: mixed_float16}}
    expect: {dtype: float16}
  no_autocast:
    inputs: {x: {values: [[nan, 1]], dtype: float16}}
    layers: {scale: layers.Identity(autocast=False)}
    reference: x
    expect: {dtype: float16}
