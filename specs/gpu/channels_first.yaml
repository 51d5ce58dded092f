title: A channels_first convolution gives the same values in the GPU's own layout
# In tensorflow's `nn.py`, `conv`, `depthwise_conv` and `separable_conv` hand channels_first to the kernel as it is, unless
# `_cpu_only()`. Groups, and a stride together with a dilation, take other paths. jax and torch always leave it to cuDNN.
config: {image_data_format: channels_first}
inputs:
  line: {shape: [2, 4, 9]}
  image: {shape: [2, 4, 7, 6]}
  w1: {shape: [3, 4, 2]}
  w2: {shape: [3, 2, 4, 2]}
matrix:
  args: [{}, {strides: 2, padding: same}, {dilation_rate: 2, padding: same}, {strides: 2, dilation_rate: 2}]
# A sum has up to 48 terms that cancel, and cuDNN may add them in any order.
expect: {tolerance: {atol: 1e-5}}
modes: [eager]
cases:
  conv:
    inputs: {volume: {shape: [1, 4, 5, 4, 3]}, w3: {shape: [3, 2, 2, 4, 2]}}
    call: (ops.conv(line, w1, **args), ops.conv(image, w2, **args), ops.conv(volume, w3, **args))
    reference: '[ref.conv.conv(x, w, data_format="channels_first", **args) for x, w in [(line, w1), (image, w2), (volume, w3)]]'
  groups:
    matrix: {args: [{}]}
    call: ops.conv(image, w2[:, :, :2], **args)
    reference: ref.conv.conv(image, w2[:, :, :2], data_format="channels_first", **args)
  depthwise:
    call: (ops.depthwise_conv(line, w1, **args), ops.depthwise_conv(image, w2, **args))
    reference: '[ref.conv.depthwise_conv(x, w, data_format="channels_first", **args) for x, w in [(line, w1), (image, w2)]]'
  separable:
    inputs: {point: {shape: [1, 1, 8, 3]}}
    call: (ops.separable_conv(line, w1, point[0], **args), ops.separable_conv(image, w2, point, **args))
    reference: '[ref.conv.separable_conv(x, w, p, "channels_first", **args) for x, w, p in [(line, w1, point[0]), (image, w2, point)]]'
  transposed:
    matrix: {args: [{}, {strides: 2, padding: same}]}
    inputs: {t1: {shape: [3, 2, 4]}, t2: {shape: [3, 2, 2, 4]}}
    call: (ops.conv_transpose(line, t1, **args), ops.conv_transpose(image, t2, **args))
    reference: '[ref.conv.conv_transpose(x, w, data_format="channels_first", **args) for x, w in [(line, t1), (image, t2)]]'
  gradient:
    backends: tensorflow
    matrix: {args: [{strides: 2, padding: same}]}
    call: (ops.conv(image, w2, **args), ops.depthwise_conv(image, w2, **args), ops.depthwise_conv(line, w1, **args))
    reference: >-
      [kind(x, w, data_format="channels_first", **args)
      for kind, x, w in [(ref.conv.conv, image, w2), (ref.conv.depthwise_conv, image, w2), (ref.conv.depthwise_conv, line, w1)]]
    modes: [grad]
    expect: {grad: {line: numeric, image: numeric, w1: numeric, w2: numeric}}
