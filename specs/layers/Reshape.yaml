title: Reshape gives each sample a new shape, in row-major order
inputs:
  x: {shape: [null, 3, 4]}
params: {target: (6, -1)}
layers:
  reshape: layers.Reshape(target)
call: reshape(x)
reference: x.reshape(len(x), *target)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 6, 2], dtype: float32}
  unknown_length:
    inputs: {x: {shape: [null, null, 6]}}
    params: {target: (-1, 3)}
    also: [traced, functional]
    expect: {shape: [null, null, 3]}
  nan:
    inputs: {x: [[nan, 1]]}
    params: {target: (2, 1)}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  impossible_shape:
    matrix: {target: [(5, 2), (-1, -1)]}
    expect: {raises: {type: ValueError, match: "total size|at most one unknown"}}
