title: Flatten joins every axis but the batch, with the channels last
inputs:
  x: {shape: [null, 3, 4]}
layers:
  flatten: layers.Flatten()
call: flatten(x)
reference: x.reshape(len(x), -1)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 12], dtype: float32}
  channels_first:
    inputs: {x: {shape: [null, 3, 4, 5]}}
    layers: {flatten: layers.Flatten(data_format="channels_first")}
    reference: np.moveaxis(x, 1, -1).reshape(2, 60)
  only_a_batch:
    inputs: {x: [nan, 1, inf]}
  empty_batch:
    inputs: {x: {shape: [0, 3, 4]}}
    reference: x.reshape(0, 12)
  integers:
    inputs: {x: {shape: [2, 3, 4], dtype: int32}}
    expect: {dtype: int32}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
