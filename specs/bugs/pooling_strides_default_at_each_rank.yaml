title: Without strides, pooling steps by its window, at each rank and in either layout
matrix: {data_format: [channels_last, channels_first]}
params: {size: 2}
call: (ops.max_pool(x, size, data_format=data_format), ops.average_pool(x, size, data_format=data_format))
reference: (ref.pooling.pool(np.max, x, size, data_format=data_format), ref.pooling.pool(np.mean, x, size, data_format=data_format))
modes: [eager]
cases:
  one_axis:
    inputs: {x: {shape: [1, 4, 6]}}
  a_size_for_each_axis:
    inputs: {x: {shape: [1, 4, 6, 3]}}
    params: {size: (2, 3)}
  three_axes:
    inputs: {x: {shape: [1, 4, 6, 2, 3]}}
