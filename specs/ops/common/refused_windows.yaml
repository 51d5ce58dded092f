title: Convolutions, pooling and the other neural network ops refuse sizes that do not fit
modes: [eager, symbolic]
cases:
  conv_window_beyond_the_input:
    inputs: {x: {shape: [1, 2, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv(x, y)
    expect: {raises: {type: Exception, match: "(?i)zero or negative|empty output|greater than actual input"}}
  conv_dilated_beyond_the_input:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv(x, y, dilation_rate=2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: zero or negative}}
  conv_channels_differ_when_first:
    inputs: {x: {shape: [1, 3, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv(x, y, data_format="channels_first")
    expect: {raises: {type: ValueError, match: channels}}
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: ValueError, match: "(?i)depth of input|multiple of|divisible"}}
        because: The backend leaves the check to TensorFlow, whose word for channels is depth.
  conv_unknown_padding:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv(x, y, padding="round")
    expect: {raises: {type: Exception, match: "(?i)padding"}}
  conv_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv(x, y, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  conv_ranks_differ:
    inputs: {x: {shape: [1, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)kernel shape"}}
  conv_three_dilations:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv(x, y, dilation_rate=(1, 1, 1))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)dilation"}}
  depthwise_conv_window_beyond_the_input:
    inputs: {x: {shape: [1, 2, 4, 2]}, y: {shape: [3, 3, 2, 1]}}
    call: ops.depthwise_conv(x, y)
    expect: {raises: {type: Exception, match: "(?i)zero or negative|empty output|greater than actual input"}}
  depthwise_conv_dilated_beyond_the_input:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}}
    call: ops.depthwise_conv(x, y, dilation_rate=2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: zero or negative}}
  depthwise_conv_channels_differ_when_first:
    inputs: {x: {shape: [1, 3, 4, 2]}, y: {shape: [3, 3, 2, 1]}}
    call: ops.depthwise_conv(x, y, data_format="channels_first")
    expect: {raises: {type: ValueError, match: channels}}
  depthwise_conv_unknown_padding:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}}
    call: ops.depthwise_conv(x, y, padding="round")
    expect: {raises: {type: Exception, match: "(?i)padding"}}
  depthwise_conv_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}}
    call: ops.depthwise_conv(x, y, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  depthwise_conv_ranks_differ:
    inputs: {x: {shape: [1, 4, 2]}, y: {shape: [3, 3, 2, 1]}}
    call: ops.depthwise_conv(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)kernel shape"}}
  depthwise_conv_three_dilations:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}}
    call: ops.depthwise_conv(x, y, dilation_rate=(1, 1, 1))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)dilation"}}
  separable_conv_window_beyond_the_input:
    inputs: {x: {shape: [1, 2, 4, 2]}, y: {shape: [3, 3, 2, 1]}, z: {shape: [1, 1, 2, 2]}}
    call: ops.separable_conv(x, y, z)
    expect: {raises: {type: Exception, match: "(?i)zero or negative|empty output|greater than actual input"}}
  separable_conv_dilated_beyond_the_input:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}, z: {shape: [1, 1, 2, 2]}}
    call: ops.separable_conv(x, y, z, dilation_rate=2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: zero or negative}}
  separable_conv_channels_differ_when_first:
    inputs: {x: {shape: [1, 3, 4, 2]}, y: {shape: [3, 3, 2, 1]}, z: {shape: [1, 1, 2, 2]}}
    call: ops.separable_conv(x, y, z, data_format="channels_first")
    expect: {raises: {type: ValueError, match: channels}}
  separable_conv_unknown_padding:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}, z: {shape: [1, 1, 2, 2]}}
    call: ops.separable_conv(x, y, z, padding="round")
    expect: {raises: {type: Exception, match: "(?i)padding"}}
  separable_conv_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}, z: {shape: [1, 1, 2, 2]}}
    call: ops.separable_conv(x, y, z, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  separable_conv_ranks_differ:
    inputs: {x: {shape: [1, 4, 2]}, y: {shape: [3, 3, 2, 1]}, z: {shape: [1, 1, 2, 2]}}
    call: ops.separable_conv(x, y, z)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)kernel shape"}}
  separable_conv_three_dilations:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 1]}, z: {shape: [1, 1, 2, 2]}}
    call: ops.separable_conv(x, y, z, dilation_rate=(1, 1, 1))
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)dilation"}}
  max_pool_window_beyond_the_input:
    inputs: {x: {shape: [1, 2, 4, 2]}}
    matrix: {bad: [3, 5]}
    call: ops.max_pool(x, bad, 1)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: zero or negative}}
  max_pool_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}}
    call: ops.max_pool(x, 2, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  average_pool_window_beyond_the_input:
    inputs: {x: {shape: [1, 2, 4, 2]}}
    matrix: {bad: [3, 5]}
    call: ops.average_pool(x, bad, 1)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: zero or negative}}
  average_pool_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}}
    call: ops.average_pool(x, 2, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  adaptive_max_pool_matrix:
    inputs: {x: {shape: [2, 4]}}
    call: ops.adaptive_max_pool(x, 2)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "1D|ndim"}}
  adaptive_max_pool_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}}
    call: ops.adaptive_max_pool(x, 2, data_format="sideways")
    modes: [eager]
    expect: {raises: {type: ValueError, match: data_format}}
  adaptive_average_pool_matrix:
    inputs: {x: {shape: [2, 4]}}
    call: ops.adaptive_average_pool(x, 2)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "1D|ndim"}}
  adaptive_average_pool_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}}
    call: ops.adaptive_average_pool(x, 2, data_format="sideways")
    modes: [eager]
    expect: {raises: {type: ValueError, match: data_format}}
  depth_to_space_block:
    inputs: {x: {shape: [1, 2, 2, 4]}}
    matrix: {bad: [1, 0, -2]}
    call: ops.depth_to_space(x, bad)
    expect: {raises: {type: ValueError, match: "at least 2"}}
  depth_to_space_three_axes:
    inputs: {x: {shape: [2, 2, 4]}}
    call: ops.depth_to_space(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "4D"}}
  depth_to_space_unknown_data_format:
    inputs: {x: {shape: [1, 2, 2, 4]}}
    call: ops.depth_to_space(x, 2, "sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  space_to_depth_block:
    inputs: {x: {shape: [1, 2, 2, 4]}}
    matrix: {bad: [1, 0, -2]}
    call: ops.space_to_depth(x, bad)
    expect: {raises: {type: ValueError, match: "at least 2"}}
  space_to_depth_three_axes:
    inputs: {x: {shape: [2, 2, 4]}}
    call: ops.space_to_depth(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "4D"}}
  space_to_depth_unknown_data_format:
    inputs: {x: {shape: [1, 2, 2, 4]}}
    call: ops.space_to_depth(x, 2, "sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  conv_transpose_channels_differ_when_first:
    inputs: {x: {shape: [1, 3, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv_transpose(x, y, data_format="channels_first")
    expect: {raises: {type: ValueError, match: channels}}
  conv_transpose_unknown_padding:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv_transpose(x, y, padding="round")
    expect: {raises: {type: ValueError, match: padding}}
  conv_transpose_unknown_data_format:
    inputs: {x: {shape: [1, 4, 4, 2]}, y: {shape: [3, 3, 2, 2]}}
    call: ops.conv_transpose(x, y, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  depth_to_space_channels_do_not_divide:
    inputs: {x: {shape: [1, 2, 2, 6]}}
    call: ops.depth_to_space(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: divisible}}
  space_to_depth_height_does_not_divide:
    inputs: {x: {shape: [1, 3, 2, 1]}}
    call: ops.space_to_depth(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: divisible}}
  space_to_depth_width_does_not_divide:
    inputs: {x: {shape: [1, 2, 3, 1]}}
    call: ops.space_to_depth(x, 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: divisible}}
  fold_columns_do_not_divide:
    inputs: {x: {shape: [1, 6, 4]}}
    call: ops.fold(x, (3, 3), 2)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: divisible}}
  categorical_crossentropy_scalars:
    inputs: {x: {shape: [], range: [0, 1]}, y: {shape: [], range: [0, 1]}}
    call: ops.categorical_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  categorical_crossentropy_ranks_differ:
    inputs: {x: {shape: [2], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: ops.categorical_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: "same (shape|rank)"}}
  binary_crossentropy_ranks_differ:
    inputs: {x: {shape: [2], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: ops.binary_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: "same (shape|rank)"}}
  sparse_categorical_crossentropy_scalars:
    inputs: {x: {shape: [], dtype: int32, range: [0, 1]}, y: {shape: [], range: [0, 1]}}
    call: ops.sparse_categorical_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  batch_normalization_variance:
    inputs: {x: {shape: [2, 3]}, y: {shape: [3]}, z: {shape: [2], range: [0, 1]}}
    call: ops.batch_normalization(x, y, z, -1)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: variance}}
  batch_normalization_offset:
    inputs: {x: {shape: [2, 3]}, y: {shape: [3]}, z: {shape: [3], range: [0, 1]}, w: {shape: [2]}}
    call: ops.batch_normalization(x, y, z, -1, offset=w)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: offset}}
  batch_normalization_scale:
    inputs: {x: {shape: [2, 3]}, y: {shape: [3]}, z: {shape: [3], range: [0, 1]}, w: {shape: [2]}}
    call: ops.batch_normalization(x, y, z, -1, scale=w)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: scale}}
  ctc_loss_batches_differ:
    inputs:
      x: {shape: [2, 1], dtype: int32, range: [0, 1]}
      y: {shape: [3, 4, 3]}
      z: {shape: [2], dtype: int32, range: [0, 1]}
      w: {shape: [3], dtype: int32, range: [0, 1]}
    call: ops.ctc_loss(x, y, z, w)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: first dimension}}
  ctc_loss_lengths_differ:
    inputs:
      x: {shape: [2, 1], dtype: int32, range: [0, 1]}
      y: {shape: [2, 4, 3]}
      z: {shape: [3], dtype: int32, range: [0, 1]}
      w: {shape: [2], dtype: int32, range: [0, 1]}
    call: ops.ctc_loss(x, y, z, w)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: first dimension}}
  psnr_ranks_differ:
    inputs: {x: {shape: [2, 3], range: [0, 1]}, y: {shape: [3], range: [0, 1]}}
    call: ops.psnr(x, y, 1.0)
    expect: {raises: {type: ValueError, match: "rank|must match"}}
  dot_product_attention_three_axes:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}, z: {shape: [2, 3, 4]}}
    call: ops.dot_product_attention(x, y, z)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "4D"}}
  glu_odd_first_axis:
    inputs: {x: {shape: [3, 2]}}
    call: ops.glu(x, 0)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "divisible by 2"}}
