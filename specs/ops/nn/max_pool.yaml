title: max_pool takes the largest value of each window
inputs:
  x: {shape: [null, 6, 7, 3]}
params: {args: {pool_size: 2, strides: 2}}
call: ops.max_pool(x, **args)
reference: ref.pooling.pool(np.max, x, **args)
cases:
  image:
    params: {args: {pool_size: (2, 3), strides: (1, 2)}}
    expect: {shape: [null, 5, 3, 3], dtype: float32, grad: {x: numeric}}
  same_padding:
    inputs: {x: {shape: [null, 6, 7, 3], range: [-2, -1]}}
    matrix:
      args:
        - {pool_size: 3, strides: 1, padding: same}
        - {pool_size: (3, 2), strides: (2, 3), padding: same, data_format: channels_first}
  volume:
    inputs: {x: {shape: [null, 4, 5, 6, 3]}}
    params: {args: {pool_size: (2, 3, 4), strides: (1, 2, 3), padding: same}}
    modes: [eager, symbolic]
  global_data_format:
    config: {image_data_format: channels_first}
    reference: ref.pooling.pool(np.max, x, **args, data_format="channels_first")
    modes: [eager, symbolic]
  strides_default_to_the_window:
    params: {args: {pool_size: 2}}
  sizes_as_lists:
    params: {args: {pool_size: [2, 3], strides: [1, 2]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan:
    inputs: {x: [[[nan], [1], [2], [nan], [3], [4]]]}
  infinities:
    inputs: {x: [[[inf], [1], [-inf], [2], [-inf], [-inf]]]}
  empty_batch:
    inputs: {x: {shape: [0, 4, 3]}}
    modes: [eager, symbolic]
  unknown_padding:
    params: {args: {pool_size: 2, strides: 2, padding: full}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "Invalid padding|padding. must be|allowed values"}}
