title: A layer takes negative and unsorted axes, further batch axes, and masked positions that hold NaN
inputs:
  x: {shape: [2, 3, 4]}
  holed: {values: [[[1, 2], [3, 6], [nan, inf]]], mask: [[true, true, false]]}
modes: [eager, symbolic]
cases:
  LayerNormalization_axes:
    matrix: &axes {axis: [-2, [-2], [2, 1], (-1, 1), [-1, -2]]}
    define: &axis_tuple {axes: tuple(np.ravel(axis))}
    call: layers.LayerNormalization(axis)(x)
    reference: (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 1e-3)
  UnitNormalization_axes:
    matrix: *axes
    define: *axis_tuple
    call: layers.UnitNormalization(axis)(x)
    reference: x / np.sqrt((x**2).sum(axes, keepdims=True))
  RMSNormalization_axes:
    matrix: {axis: [[2, 1], (-1, -2), [-1]]}
    define: *axis_tuple
    call: layers.RMSNormalization(axis)(x)
    reference: x / np.sqrt((x**2).mean(axes, keepdims=True) + 1e-6)
  Softmax_axes:
    matrix: *axes
    define: *axis_tuple
    call: layers.Softmax(axis)(x)
    reference: scipy.special.softmax(x, axes)
  BatchNormalization_negative_axis:
    call: layers.BatchNormalization(-2)(x, training=True)
    reference: (x - x.mean((0, 2), keepdims=True)) / np.sqrt(x.var((0, 2), keepdims=True) + 1e-3)
  GroupNormalization_negative_axis:
    call: layers.GroupNormalization(3, axis=-2)(x)
    reference: (x - x.mean(2, keepdims=True)) / np.sqrt(x.var(2, keepdims=True) + 1e-3)
  Concatenate_negative_axis:
    call: layers.Concatenate(-2)([x, x[:, :1]])
    reference: np.concatenate([x, x[:, :1]], 1)
  MultiHeadAttention_negative_axes:
    matrix: {axes: [(-2, 2), (-3, 1), ((-3, -2), (1, 2))]}
    inputs: {y: {shape: [1, 2, 3, 4]}}
    call: ops.subtract(*[layers.MultiHeadAttention(2, 2, attention_axes=one, kernel_initializer=initializers.RandomNormal(0, 1, seed=1))(y, y) for one in axes])
    reference: np.zeros_like(y)
  Attention_with_two_batch_axes:
    inputs: &two_batches {q: {shape: [2, 3, 2, 4]}, v: {shape: [2, 3, 5, 4]}}
    define: {scores: "scipy.special.softmax(q @ v.swapaxes(-1, -2), -1)"}
    call: layers.Attention()([q, v], return_attention_scores=True)
    reference: (scores @ v, scores)
  AdditiveAttention_with_two_batch_axes:
    inputs: *two_batches
    define: {scores: "scipy.special.softmax(np.tanh(q[..., None, :] + v[..., None, :, :]).sum(-1), -1)"}
    call: layers.AdditiveAttention(use_scale=False)([q, v], return_attention_scores=True)
    reference: (scores @ v, scores)
  Attention_forgets_a_request_for_scores:
    call: '(lambda f: [f([ops.ones((2, 3, 4))] * 2, return_attention_scores=True), f([x, x])][1])(layers.Attention())'
    reference: scipy.special.softmax(x @ x.swapaxes(1, 2), -1) @ x
  GroupQueryAttention_scores_of_unknown_lengths:
    inputs: {q: {shape: [null, null, 4]}, v: {shape: [null, 5, 4]}}
    call: layers.GroupQueryAttention(2, 2, 1)(q, v, return_attention_scores=True)
    modes: [symbolic]
    expect: {outputs: [{shape: [null, null, 4]}, {shape: [null, 2, null, 5]}]}
  DepthwiseConv1D_with_strides_and_dilation:
    inputs: {y: {shape: [1, 7, 1]}}
    call: layers.DepthwiseConv1D(2, strides=2, dilation_rate=2)(y)
    modes: [symbolic]
    expect: {shape: [1, 3, 1]}
  SeparableConv1D_with_strides_and_dilation:
    inputs: {y: {shape: [1, 7, 1]}}
    call: layers.SeparableConv1D(2, 2, strides=2, dilation_rate=2)(y)
    modes: [symbolic]
    expect: {shape: [1, 3, 2]}
  Flatten_of_unknown_sizes:
    inputs: {y: {shape: [null, null, 3]}}
    call: layers.Flatten()(y)
    reference: y.reshape(len(y), -1)
    also: [traced, predict]
  Reshape_of_another_length_each_time:
    call: '(lambda f: (f(x), f(x[:, :2])))(layers.Reshape((-1, 2)))'
    reference: (x.reshape(2, 6, 2), x[:, :2].reshape(2, 4, 2))
  GlobalAveragePooling1D_skips_masked_nan:
    call: layers.GlobalAveragePooling1D()(holed)
    expect: {values: [[2, 4]]}
  BatchNormalization_skips_masked_nan:
    call: layers.BatchNormalization()(holed, training=True)[:, :2]
    reference: (holed[:, :2] - [2, 4]) / np.sqrt(np.array([1, 4]) + 1e-3)
  Softmax_skips_masked_nan:
    inputs: {y: [[1, 1, nan], [inf, 2, 3]], keep: [[true, true, false], [false, false, false]]}
    call: layers.Softmax()(y, mask=keep)
    expect: {values: [[0.5, 0.5, 0], [0, 0, 0]]}
  Masking_hides_an_infinite_value:
    inputs: {y: [[[inf, inf], [1, 2]]]}
    call: layers.Masking(inf)(y)
    expect: {values: [[[0, 0], [1, 2]]], mask: [[false, true]]}
  Attention_with_every_value_masked:
    inputs: {v: {shape: [2, 2, 4], mask: [[true, false], [false, false]]}}
    call: layers.Attention()([x, v])
    reference: np.broadcast_to(v[:, :1] * v_mask[:, :1, None], x.shape)
  Multiply_gives_zero_where_both_are_masked:
    inputs: {y: {values: [[[2, 2], [3, 3], [4, 4]]], mask: [[true, false, false]]}}
    call: layers.Multiply()([holed, y])
    expect: {values: [[[2, 4], [3, 6], [0, 0]]], mask: [[true, true, false]]}
