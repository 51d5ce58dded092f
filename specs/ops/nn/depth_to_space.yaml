title: depth_to_space spreads the channels of each pixel over a block, row by row
since: "3.14"
inputs:
  x: {shape: [null, 4, 5, 12]}
call: ops.depth_to_space(x, 2)
reference: x.reshape(2, 4, 5, 2, 2, 3).swapaxes(2, 3).reshape(2, 8, 10, 3)
laws:
  channels_first: Each layout has its own order of the channels in a block.
cases:
  channels_last:
    expect: {shape: [null, 8, 10, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  channels_first:
    inputs: {x: {shape: [null, 9, 4, 5]}}
    call: ops.depth_to_space(x, 3, data_format="channels_first")
    reference: x.reshape(2, 3, 3, 4, 5).transpose(0, 3, 1, 4, 2).reshape(2, 1, 12, 15)
  channels_first_is_pixel_shuffle:
    inputs: {x: {shape: [null, 12, 4, 5]}}
    call: ops.depth_to_space(x, 2, data_format="channels_first")
    reference: x.reshape(2, 3, 2, 2, 4, 5).transpose(0, 1, 4, 2, 5, 3).reshape(2, 3, 8, 10)
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {x: [[[[nan, 1, inf, -inf]]]]}
    expect: {values: [[[[nan], [1]], [[inf], [-inf]]]]}
  refused_block_sizes:
    matrix: {block: [1, 3]}
    call: ops.depth_to_space(x, block)
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "at least 2|divisible by|cannot reshape|invalid for input of size"}}
