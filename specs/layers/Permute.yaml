title: Permute reorders the axes after the batch, counting from 1
inputs:
  x: {shape: [null, 3, 4, 5]}
params: {dims: (3, 1, 2)}
layers:
  permute: layers.Permute(dims)
call: permute(x)
reference: x.transpose(0, *dims)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4, 5], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 5, 3, 4], dtype: float32}
  nan:
    inputs: {x: [[[nan, 1, inf]]]}
    params: {dims: (2, 1)}
  mixed_precision:
    config: {dtype_policy: mixed_bfloat16}
    expect: {dtype: bfloat16}
  not_a_permutation:
    matrix: {dims: [(0, 1, 2), (1, 1, 2)]}
    expect: {raises: ValueError}
