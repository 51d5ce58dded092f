title: depthwise_conv correlates each channel with its own filters
inputs:
  x: {shape: [null, 6, 7, 4]}
  kernel: {shape: [2, 3, 4, 2]}
params: {args: {}}
call: ops.depthwise_conv(x, kernel, **args)
reference: ref.conv.depthwise_conv(x, kernel, **args)
cases:
  image:
    expect:
      shape: [null, 5, 5, 8]
      dtype: float32
      grad: {x: numeric, kernel: numeric}
  strided:
    matrix: {padding: [valid, same]}
    call: ops.depthwise_conv(x, kernel, strides=2, padding=padding)
    reference: ref.conv.depthwise_conv(x, kernel, strides=2, padding=padding)
  unequal_strides:
    params: {args: {strides: (3, 2), padding: same}}
    modes: [eager, symbolic]
    except: [tensorflow_needs_equal_depthwise_strides]
  dilated:
    params: {args: {dilation_rate: (3, 2), padding: same}}
  strided_and_dilated:
    params: {args: {strides: 2, dilation_rate: 2}}
    modes: [eager, symbolic]
  channels_first:
    inputs: {x: {shape: [null, 4, 6, 7]}}
    params: {args: {data_format: channels_first}}
  global_data_format:
    inputs: {x: {shape: [null, 4, 6, 7]}}
    config: {image_data_format: channels_first}
    reference: ref.conv.depthwise_conv(x, kernel, data_format="channels_first")
    modes: [eager, symbolic]
  sequence:
    inputs: {x: {shape: [null, 8, 4]}, kernel: {shape: [3, 4, 2]}}
    params: {args: {strides: 2, padding: same}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [2, 6, 7, 4], range: [-0.2, 0.2]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[nan], [1], [2], [3], [inf]]], kernel: [[[1]], [[2]]]}
  empty_batch:
    inputs: {x: {shape: [0, 6, 7, 4]}}
    modes: [eager, symbolic]
  channels_must_match:
    inputs: {x: {shape: [2, 6, 7, 3]}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: input channels must match}}
