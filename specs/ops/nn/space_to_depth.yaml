title: space_to_depth gathers each block of pixels into the channels of one, row by row
since: "3.14"
inputs:
  x: {shape: [null, 8, 10, 3]}
call: ops.space_to_depth(x, 2)
reference: x.reshape(2, 4, 2, 5, 2, 3).swapaxes(2, 3).reshape(2, 4, 5, 12)
laws:
  channels_first: Each layout has its own order of the channels in a block.
cases:
  channels_last:
    expect: {shape: [null, 4, 5, 12], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  channels_first:
    inputs: {x: {shape: [null, 1, 12, 15]}}
    call: ops.space_to_depth(x, 3, data_format="channels_first")
    reference: x.reshape(2, 4, 3, 5, 3).transpose(0, 2, 4, 1, 3).reshape(2, 9, 4, 5)
  channels_first_undoes_pixel_shuffle:
    inputs: {x: {shape: [null, 3, 8, 10]}}
    call: ops.space_to_depth(x, 2, data_format="channels_first")
    reference: x.reshape(2, 3, 4, 2, 5, 2).transpose(0, 1, 3, 5, 2, 4).reshape(2, 12, 4, 5)
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {x: [[[[nan], [1]], [[inf], [-inf]]]]}
    expect: {values: [[[[nan, 1, inf, -inf]]]]}
  refused_block_sizes:
    matrix: {block: [1, 3]}
    call: ops.space_to_depth(x, block)
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "at least 2|divisible by|cannot reshape|invalid for input of size"}}
