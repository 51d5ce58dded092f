title: Identity returns its inputs, in their structure and with their masks
inputs:
  x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
layers:
  same: layers.Identity()
call: same(x)
reference: x
modes: [eager, symbolic]
cases:
  everywhere:
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  structure:
    inputs: {x: [[nan, inf]], n: {values: [3, 4, 5], dtype: int32}}
    call: "same({'a': x, 'b': [n]})"
    reference: (x, n)
    expect: {outputs: [{dtype: float32}, {dtype: int32}]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
