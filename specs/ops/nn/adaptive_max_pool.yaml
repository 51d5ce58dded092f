title: adaptive_max_pool takes the largest value of as many equal windows as the output has places
since: "3.13"
inputs:
  x: {shape: [null, 5, 8, 4]}
params: {args: {output_size: 2}}
call: ops.adaptive_max_pool(x, **args)
reference: ref.pooling.adaptive_pool(np.max, x, **args)
cases:
  overlapping_windows:
    params: {args: {output_size: (3, 5)}}
    expect: {shape: [null, 3, 5, 4], dtype: float32, grad: {x: numeric}}
  channels_first:
    params: {args: {output_size: 2, data_format: channels_first}}
  global_data_format:
    config: {image_data_format: channels_first}
    reference: ref.pooling.adaptive_pool(np.max, x, 2, "channels_first")
    modes: [eager, symbolic]
  sizes:
    matrix:
      args: [{output_size: 1}, {output_size: (5, 8)}, {output_size: (7, 11)}]
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan:
    inputs: {x: [[[[nan], [1], [2], [nan]], [[3], [4], [5], [6]], [[1], [2], [3], [4]]]]}
