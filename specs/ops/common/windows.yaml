title: Convolutions and pooling agree with their definition at each rank, in either layout, with even windows and with strides
matrix: {data_format: [channels_last, channels_first]}
modes: [eager, symbolic]
cases:
  conv_1d_strided:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 2, 3]}}
    call: ops.conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv(x, k, strides=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_1d_dilated:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 2, 3]}}
    call: ops.conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  depthwise_conv_1d_strided:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 2, 2]}}
    call: ops.depthwise_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.depthwise_conv(x, k, strides=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  depthwise_conv_1d_dilated:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 2, 2]}}
    call: ops.depthwise_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.depthwise_conv(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  separable_conv_1d_strided:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 2, 2]}, p: {shape: [1, 4, 3]}}
    call: ops.separable_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, p, strides=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.separable_conv(x, k, p, strides=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  separable_conv_1d_dilated:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 2, 2]}, p: {shape: [1, 4, 3]}}
    call: ops.separable_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, p, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.separable_conv(x, k, p, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_transpose_1d_strided:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 3, 2]}}
    call: ops.conv_transpose(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv_transpose(x, k, strides=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_transpose_1d_dilated:
    inputs: {x: {shape: [null, 7, 2]}, k: {shape: [4, 3, 2]}}
    call: ops.conv_transpose(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv_transpose(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  max_pool_1d:
    inputs: {x: {shape: [null, 7, 2]}}
    call: ops.max_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (4,), 2, "same", data_format=data_format)
    reference: np.moveaxis(ref.pooling.pool(np.max, x, (4,), 2, "same"), -1, -1 if data_format == "channels_last" else 1)
  adaptive_max_pool_1d:
    inputs: {x: {shape: [null, 7, 2]}}
    call: ops.adaptive_max_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), 3, data_format=data_format)
    reference: np.moveaxis(ref.pooling.adaptive_pool(np.max, x, 3), -1, -1 if data_format == "channels_last" else 1)
  average_pool_1d:
    inputs: {x: {shape: [null, 7, 2]}}
    call: ops.average_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (4,), 2, "same", data_format=data_format)
    reference: np.moveaxis(ref.pooling.pool(np.mean, x, (4,), 2, "same"), -1, -1 if data_format == "channels_last" else 1)
  adaptive_average_pool_1d:
    inputs: {x: {shape: [null, 7, 2]}}
    call: ops.adaptive_average_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), 3, data_format=data_format)
    reference: np.moveaxis(ref.pooling.adaptive_pool(np.mean, x, 3), -1, -1 if data_format == "channels_last" else 1)
  conv_2d_strided:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 2, 3]}}
    call: ops.conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=(2, 3), padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv(x, k, strides=(2, 3), padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_2d_dilated:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 2, 3]}}
    call: ops.conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  depthwise_conv_2d_strided:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 2, 2]}}
    call: ops.depthwise_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=(2, 3), padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.depthwise_conv(x, k, strides=(2, 3), padding="same"), -1, -1 if data_format == "channels_last" else 1)
    except: [tensorflow_needs_equal_depthwise_strides]
  depthwise_conv_2d_dilated:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 2, 2]}}
    call: ops.depthwise_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.depthwise_conv(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  separable_conv_2d_strided:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 2, 2]}, p: {shape: [1, 1, 4, 3]}}
    call: ops.separable_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, p, strides=(2, 3), padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.separable_conv(x, k, p, strides=(2, 3), padding="same"), -1, -1 if data_format == "channels_last" else 1)
    except: [tensorflow_needs_equal_depthwise_strides]
  separable_conv_2d_dilated:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 2, 2]}, p: {shape: [1, 1, 4, 3]}}
    call: ops.separable_conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, p, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.separable_conv(x, k, p, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_transpose_2d_strided:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 3, 2]}}
    call: ops.conv_transpose(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=(2, 3), padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv_transpose(x, k, strides=(2, 3), padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_transpose_2d_dilated:
    inputs: {x: {shape: [null, 6, 5, 2]}, k: {shape: [2, 3, 3, 2]}}
    call: ops.conv_transpose(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv_transpose(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  max_pool_2d:
    inputs: {x: {shape: [null, 6, 5, 2]}}
    call: ops.max_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (2, 3), (2, 3), "same", data_format=data_format)
    reference: np.moveaxis(ref.pooling.pool(np.max, x, (2, 3), (2, 3), "same"), -1, -1 if data_format == "channels_last" else 1)
  adaptive_max_pool_2d:
    inputs: {x: {shape: [null, 6, 5, 2]}}
    call: ops.adaptive_max_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (3, 2), data_format=data_format)
    reference: np.moveaxis(ref.pooling.adaptive_pool(np.max, x, (3, 2)), -1, -1 if data_format == "channels_last" else 1)
  average_pool_2d:
    inputs: {x: {shape: [null, 6, 5, 2]}}
    call: ops.average_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (2, 3), (2, 3), "same", data_format=data_format)
    reference: np.moveaxis(ref.pooling.pool(np.mean, x, (2, 3), (2, 3), "same"), -1, -1 if data_format == "channels_last" else 1)
  adaptive_average_pool_2d:
    inputs: {x: {shape: [null, 6, 5, 2]}}
    call: ops.adaptive_average_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (3, 2), data_format=data_format)
    reference: np.moveaxis(ref.pooling.adaptive_pool(np.mean, x, (3, 2)), -1, -1 if data_format == "channels_last" else 1)
  conv_3d_strided:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}, k: {shape: [2, 1, 3, 2, 3]}}
    call: ops.conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=(2, 1, 2), padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv(x, k, strides=(2, 1, 2), padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_3d_dilated:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}, k: {shape: [2, 1, 3, 2, 3]}}
    call: ops.conv(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_transpose_3d_strided:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}, k: {shape: [2, 1, 3, 3, 2]}}
    call: ops.conv_transpose(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, strides=(2, 1, 2), padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv_transpose(x, k, strides=(2, 1, 2), padding="same"), -1, -1 if data_format == "channels_last" else 1)
  conv_transpose_3d_dilated:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}, k: {shape: [2, 1, 3, 3, 2]}}
    call: ops.conv_transpose(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), k, dilation_rate=2, padding="same", data_format=data_format)
    reference: np.moveaxis(ref.conv.conv_transpose(x, k, dilation_rate=2, padding="same"), -1, -1 if data_format == "channels_last" else 1)
  max_pool_3d:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}}
    call: ops.max_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (2, 1, 3), (2, 1, 2), "same", data_format=data_format)
    reference: np.moveaxis(ref.pooling.pool(np.max, x, (2, 1, 3), (2, 1, 2), "same"), -1, -1 if data_format == "channels_last" else 1)
  adaptive_max_pool_3d:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}}
    call: ops.adaptive_max_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (3, 2, 4), data_format=data_format)
    reference: np.moveaxis(ref.pooling.adaptive_pool(np.max, x, (3, 2, 4)), -1, -1 if data_format == "channels_last" else 1)
  average_pool_3d:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}}
    call: ops.average_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (2, 1, 3), (2, 1, 2), "same", data_format=data_format)
    reference: np.moveaxis(ref.pooling.pool(np.mean, x, (2, 1, 3), (2, 1, 2), "same"), -1, -1 if data_format == "channels_last" else 1)
  adaptive_average_pool_3d:
    inputs: {x: {shape: [null, 4, 3, 5, 2]}}
    call: ops.adaptive_average_pool(x if data_format == "channels_last" else ops.moveaxis(x, -1, 1), (3, 2, 4), data_format=data_format)
    reference: np.moveaxis(ref.pooling.adaptive_pool(np.mean, x, (3, 2, 4)), -1, -1 if data_format == "channels_last" else 1)
