title: separable_conv is a depthwise convolution, then a pointwise one
inputs:
  x: {shape: [null, 6, 7, 4]}
  depthwise: {shape: [2, 3, 4, 2]}
  pointwise: {shape: [1, 1, 8, 3]}
params: {args: {}}
call: ops.separable_conv(x, depthwise, pointwise, **args)
reference: ref.conv.separable_conv(x, depthwise, pointwise, **args)
cases:
  image:
    expect:
      shape: [null, 5, 5, 3]
      dtype: float32
      grad: {x: numeric, depthwise: numeric, pointwise: numeric}
  strided:
    matrix: {padding: [valid, same]}
    call: ops.separable_conv(x, depthwise, pointwise, strides=2, padding=padding)
    reference: ref.conv.separable_conv(x, depthwise, pointwise, strides=2, padding=padding)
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
    reference: ref.conv.separable_conv(x, depthwise, pointwise, data_format="channels_first")
    modes: [eager, symbolic]
  sequence:
    inputs: {x: {shape: [null, 8, 4]}, depthwise: {shape: [3, 4, 2]}, pointwise: {shape: [1, 8, 3]}}
    params: {args: {strides: 2, padding: same}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [2, 6, 7, 4], range: [-0.2, 0.2]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[nan], [1], [2], [3], [inf]]], depthwise: [[[1]], [[2]]], pointwise: [[[3]]]}
  empty_batch:
    inputs: {x: {shape: [0, 6, 7, 4]}}
    modes: [eager, symbolic]
  channels_must_match:
    inputs: {x: {shape: [2, 6, 7, 3]}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: input channels must match}}
