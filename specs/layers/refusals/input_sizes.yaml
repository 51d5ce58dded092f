title: A layer refuses an input whose sizes do not fit its arguments, its weights or its other inputs
python: calls.py
# `how` is the way in which the layer meets the shape: `build`, `compute_output_shape`, a symbolic call or a real one.
modes: [eager]
cases:
  Conv1D_window_is_too_large:
    matrix:
      shape: [(1, 3, 2), (1, 2, 2)]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.Conv1D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  Conv2D_window_is_too_large:
    matrix:
      shape: [(1, 5, 3, 2), (1, 5, 2, 2)]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.Conv2D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  Conv3D_window_is_too_large:
    matrix:
      shape: [(1, 5, 5, 3, 2), (1, 5, 5, 2, 2)]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.Conv3D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  SeparableConv1D_window_is_too_large:
    matrix:
      shape: [(1, 3, 2), (1, 2, 2)]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.SeparableConv1D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  SeparableConv2D_window_is_too_large:
    matrix:
      shape: [(1, 5, 3, 2), (1, 5, 2, 2)]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.SeparableConv2D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  DepthwiseConv1D_window_is_too_large:
    matrix:
      shape: [(1, 3, 2), (1, 2, 2)]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.DepthwiseConv1D(4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  DepthwiseConv2D_window_is_too_large:
    matrix:
      shape: [(1, 5, 3, 2), (1, 5, 2, 2)]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.DepthwiseConv2D(4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  MaxPooling1D_window_is_too_large:
    matrix:
      shape: [(1, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.MaxPooling1D(4, strides=1), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  MaxPooling2D_window_is_too_large:
    matrix:
      shape: [(1, 5, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.MaxPooling2D(4, strides=1), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  MaxPooling3D_window_is_too_large:
    matrix:
      shape: [(1, 5, 5, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.MaxPooling3D(4, strides=1), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  AveragePooling1D_window_is_too_large:
    matrix:
      shape: [(1, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.AveragePooling1D(4, strides=1), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  AveragePooling2D_window_is_too_large:
    matrix:
      shape: [(1, 5, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.AveragePooling2D(4, strides=1), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  AveragePooling3D_window_is_too_large:
    matrix:
      shape: [(1, 5, 5, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.AveragePooling3D(4, strides=1), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  ConvLSTM1D_window_is_too_large:
    matrix:
      shape: [(1, 2, 3, 2), (1, 2, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.ConvLSTM1D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  ConvLSTM2D_window_is_too_large:
    matrix:
      shape: [(1, 2, 5, 3, 2), (1, 2, 5, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.ConvLSTM2D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  ConvLSTM3D_window_is_too_large:
    matrix:
      shape: [(1, 2, 5, 5, 3, 2), (1, 2, 5, 5, 2, 2)]
      how: [compute_output_shape, symbolic]
    call: meet(layers.ConvLSTM3D(2, 4), shape, how)
    expect: {raises: {type: ValueError, match: negative|zero}}
  Cropping1D_leaves_nothing:
    matrix:
      shape: [(1, 4, 2), (1, 3, 2)]
      how: [compute_output_shape, symbolic, real]
    call: meet(layers.Cropping1D(2), shape, how)
    expect: {raises: {type: ValueError, match: cropping}}
  Cropping2D_leaves_nothing:
    matrix:
      shape: [(1, 5, 4, 2), (1, 5, 3, 2)]
      how: [compute_output_shape, symbolic, real]
    call: meet(layers.Cropping2D(2), shape, how)
    expect: {raises: {type: ValueError, match: cropping}}
  Cropping3D_leaves_nothing:
    matrix:
      shape: [(1, 5, 5, 4, 2), (1, 5, 5, 3, 2)]
      how: [compute_output_shape, symbolic, real]
    call: meet(layers.Cropping3D(2), shape, how)
    expect: {raises: {type: ValueError, match: cropping}}
  Conv1D_groups_do_not_divide_the_channels:
    matrix:
      shape: [(1, 2, 3)]
      how: [build, symbolic]
    call: meet(layers.Conv1D(4, 1, groups=2), shape, how)
    expect: {raises: {type: ValueError, match: groups}}
  Conv2D_groups_do_not_divide_the_channels:
    matrix:
      shape: [(1, 2, 2, 3)]
      how: [build, symbolic]
    call: meet(layers.Conv2D(4, 1, groups=2), shape, how)
    expect: {raises: {type: ValueError, match: groups}}
  Conv3D_groups_do_not_divide_the_channels:
    matrix:
      shape: [(1, 2, 2, 2, 3)]
      how: [build, symbolic]
    call: meet(layers.Conv3D(4, 1, groups=2), shape, how)
    expect: {raises: {type: ValueError, match: groups}}
  ConvLSTM1D_unknown_size:
    matrix:
      shape: [(1, 2, None, 3), (1, 2, 2, None)]
      how: [symbolic]
    call: meet(layers.ConvLSTM1D(2, 1), shape, how)
    expect: {raises: {type: ValueError, match: static|defined}}
  ConvLSTM2D_unknown_size:
    matrix:
      shape: [(1, 2, None, None, 3), (1, 2, 2, 2, None)]
      how: [symbolic]
    call: meet(layers.ConvLSTM2D(2, 1), shape, how)
    expect: {raises: {type: ValueError, match: static|defined}}
  ConvLSTM3D_unknown_size:
    matrix:
      shape: [(1, 2, None, None, None, 3), (1, 2, 2, 2, 2, None)]
      how: [symbolic]
    call: meet(layers.ConvLSTM3D(2, 1), shape, how)
    expect: {raises: {type: ValueError, match: static|defined}}
  LayerNormalization_axis_out_of_range:
    matrix:
      axis: [3, -4, [1, 3]]
      how: [build, compute_output_shape, symbolic, real]
    call: meet(layers.LayerNormalization(axis=axis), (2, 3, 4), how)
    expect: {raises: {type: ValueError, match: '(?i)axis'}}
  UnitNormalization_axis_out_of_range:
    matrix:
      axis: [3, -4, [1, 3]]
      how: [compute_output_shape, symbolic]
    call: meet(layers.UnitNormalization(axis=axis), (2, 3, 4), how)
    expect: {raises: {type: ValueError, match: '(?i)axis'}}
  BatchNormalization_axis_out_of_range:
    matrix:
      axis: [3, -4]
      how: [compute_output_shape]
    call: meet(layers.BatchNormalization(axis=axis), (2, 3, 4), how)
    expect: {raises: {type: ValueError, match: '(?i)axis'}}
  GroupNormalization_axis_out_of_range:
    matrix:
      axis: [3, -4]
      how: [compute_output_shape]
    call: meet(layers.GroupNormalization(axis=axis), (2, 3, 4), how)
    expect: {raises: {type: ValueError, match: '(?i)axis'}}
  RMSNormalization_axis_out_of_range:
    matrix:
      axis: [3, -4, [1, 3]]
      how: [compute_output_shape]
    call: meet(layers.RMSNormalization(axis=axis), (2, 3, 4), how)
    expect: {raises: {type: ValueError, match: '(?i)axis'}}
  Normalization_axis_out_of_range:
    matrix:
      axis: [3, -4, [1, 3]]
      how: [build, symbolic, real]
    call: meet(layers.Normalization(axis=axis), (2, 3, 4), how)
    expect: {raises: {type: ValueError, match: '(?i)axis'}}
  LayerNormalization_repeated_axis:
    matrix:
      axis: [[1, 1], [2, -1]]
      how: [build, symbolic]
    call: meet(layers.LayerNormalization(axis=axis), (2, 3, 4), how)
    expect: {raises: {type: ValueError, match: '(?i)duplicate|repeated'}}
  GroupNormalization_groups_do_not_fit:
    matrix:
      shape: [(1, 2), (1, 6), (1, None)]
      how: [build, symbolic]
    call: meet(layers.GroupNormalization(4), shape, how)
    expect: {raises: {type: ValueError, match: groups|defined}}
  Normalization_unknown_size:
    matrix:
      shape: [(2, None)]
      how: [build, symbolic]
    call: meet(layers.Normalization(), shape, how)
    expect: {raises: {type: ValueError, match: known}}
  Reshape_changes_the_size:
    matrix:
      shape: [(1, 5), (1, 2, 3)]
      how: [compute_output_shape, symbolic, real]
    call: meet(layers.Reshape((2, 2)), shape, how)
    expect: {raises: {type: ValueError, match: size}}
  Reshape_cannot_infer_a_size:
    matrix:
      shape: [(1, 5)]
      how: [compute_output_shape, symbolic, real]
    call: meet(layers.Reshape((2, -1)), shape, how)
    expect: {raises: {type: ValueError, match: size}}
  RandomColorDegeneration_needs_three_channels:
    matrix:
      shape: [(1, 2, 2, 2), (2, 2, 4)]
      how: [compute_output_shape, symbolic, real]
    call: meet(layers.RandomColorDegeneration(0.5), shape, how)
    expect: {raises: {type: ValueError, match: channel}}
  RandomGrayscale_needs_three_channels:
    matrix:
      shape: [(1, 2, 2, 2), (2, 2, 4)]
      how: [real]
    call: meet(layers.RandomGrayscale(1.0), shape, how)
    expect: {raises: {type: ValueError, match: channel}}
  EinsumDense_equation_does_not_fit:
    matrix:
      equation: ["ab,bc", "ab,bc->ad", "ab,bd->ab", "ab,bcd->ac"]
      how: [build, compute_output_shape, symbolic]
    call: meet(layers.EinsumDense(equation, 4), (2, 3), how)
    expect: {raises: {type: ValueError, match: '(?i)equation|dimension'}}
  SpectralNormalization_needs_a_kernel:
    matrix:
      shape: [(1, 2)]
      how: [build, symbolic]
    call: meet(layers.SpectralNormalization(layers.ReLU()), shape, how)
    expect: {raises: {type: ValueError, match: kernel}}
  Add_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3), (2, 4)], [(2, 3), (4, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Add(), shape, how)
    expect: {raises: {type: ValueError, match: incompatible|batch size|list}}
  Subtract_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3), (2, 4)], [(2, 3), (4, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Subtract(), shape, how)
    expect: {raises: {type: ValueError, match: incompatible|batch size|list}}
  Multiply_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3), (2, 4)], [(2, 3), (4, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Multiply(), shape, how)
    expect: {raises: {type: ValueError, match: incompatible|batch size|list}}
  Average_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3), (2, 4)], [(2, 3), (4, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Average(), shape, how)
    expect: {raises: {type: ValueError, match: incompatible|batch size|list}}
  Maximum_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3), (2, 4)], [(2, 3), (4, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Maximum(), shape, how)
    expect: {raises: {type: ValueError, match: incompatible|batch size|list}}
  Minimum_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3), (2, 4)], [(2, 3), (4, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Minimum(), shape, how)
    expect: {raises: {type: ValueError, match: incompatible|batch size|list}}
  Subtract_takes_two:
    matrix:
      shape: [[(2, 3)], [(2, 3), (2, 3), (2, 3)]]
      how: [build, symbolic, real]
    call: meet(layers.Subtract(), shape, how)
    expect: {raises: {type: ValueError, match: 2 inputs|two inputs}}
  Concatenate_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3, 4), (2, 5, 4)], [(2, 3), (2, 3, 4)], [(2, 3), (4, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Concatenate(), shape, how)
    expect: {raises: {type: ValueError, match: matching shapes|list}}
  Dot_inputs_do_not_agree:
    matrix:
      shape: [[(2, 3), (2, 4)], [(2, 3)], [(2, 3), (2, 3), (2, 3)], (2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Dot(1), shape, how)
    expect: {raises: {type: ValueError, match: '(?i)incompatible|2 inputs'}}
  Dot_over_the_batch:
    matrix:
      shape: [[(2, 3), (2, 3)]]
      how: [real]
    call: meet(layers.Dot(0), shape, how)
    expect: {raises: {type: ValueError, match: axis 0}}
  Dot_batches_differ:
    matrix:
      shape: [[(2, 3), (4, 3)]]
      how: [real]
    call: meet(layers.Dot(1), shape, how)
    expect: {raises: {type: ValueError, match: batch size}}
  Attention_takes_two_or_three:
    matrix:
      shape: &Attention_takes_two_or_three_shape [[(1, 2, 3)], [(1, 2, 3), (1, 2, 3), (1, 2, 3), (1, 2, 3)], (1, 2, 3)]
      how: [build, symbolic, real]
    call: meet(layers.Attention(), shape, how)
    expect: {raises: {type: ValueError, match: list}}
  AdditiveAttention_takes_two_or_three:
    matrix:
      shape: *Attention_takes_two_or_three_shape
      how: [build, symbolic, real]
    call: meet(layers.AdditiveAttention(), shape, how)
    expect: {raises: {type: ValueError, match: list}}
  MultiHeadAttention_keys_and_values_differ:
    call: layers.MultiHeadAttention(2, 2)(blank("symbolic", (1, 2, 4)), blank("symbolic", (1, 3, 4)), blank("symbolic", (1, 5, 4)))
    expect: {raises: {type: ValueError, match: '`value` and `key`'}}
  GroupQueryAttention_keys_and_values_differ:
    call: layers.GroupQueryAttention(2, 2, 1)(blank("symbolic", (1, 2, 4)), blank("symbolic", (1, 3, 4)), blank("symbolic", (1, 5, 4)))
    expect: {raises: {type: ValueError, match: '`value` and `key`'}}
  Softmax_mask_does_not_broadcast:
    matrix:
      shape: [(2, 4), (3, 3), (1, 2, 3)]
    call: layers.Softmax()(blank("real", (2, 3)), mask=blank("real", shape, "bool"))
    expect: {raises: {type: ValueError, match: 'The `?mask'}}
  BatchNormalization_mask_has_another_rank:
    matrix:
      shape: [(2,), (2, 3, 4)]
    call: layers.BatchNormalization()(blank("real", (2, 3, 4)), mask=blank("real", shape, "bool"), training=True)
    expect: {raises: {type: ValueError, match: 'The `?mask'}}
  TimeDistributed_mask_does_not_fit:
    matrix:
      shape: [(2,), (2, 4), (3, 3)]
    call: layers.TimeDistributed(layers.Dense(2))(blank("real", (2, 3, 4)), mask=blank("real", shape, "bool"))
    expect: {raises: {type: ValueError, match: 'The `?mask'}}
  SimpleRNN_stateful_needs_a_batch_size:
    matrix:
      shape: [(None, 2, 3)]
      how: [build, symbolic]
    call: meet(layers.SimpleRNN(2, stateful=True), shape, how)
    expect: {raises: {type: ValueError, match: batch size}}
  SimpleRNN_stateful_keeps_its_batch_size:
    matrix:
      size: [1, 3]
    call: meet(built(layers.SimpleRNN(2, stateful=True), (2, 2, 3)), (size, 2, 3), "real")
    expect: {raises: {type: ValueError, match: batch size}}
  GRU_stateful_needs_a_batch_size:
    matrix:
      shape: [(None, 2, 3)]
      how: [build, symbolic]
    call: meet(layers.GRU(2, stateful=True), shape, how)
    expect: {raises: {type: ValueError, match: batch size}}
  GRU_stateful_keeps_its_batch_size:
    matrix:
      size: [1, 3]
    call: meet(built(layers.GRU(2, stateful=True), (2, 2, 3)), (size, 2, 3), "real")
    expect: {raises: {type: ValueError, match: batch size}}
  LSTM_stateful_needs_a_batch_size:
    matrix:
      shape: [(None, 2, 3)]
      how: [build, symbolic]
    call: meet(layers.LSTM(2, stateful=True), shape, how)
    expect: {raises: {type: ValueError, match: batch size}}
  LSTM_stateful_keeps_its_batch_size:
    matrix:
      size: [1, 3]
    call: meet(built(layers.LSTM(2, stateful=True), (2, 2, 3)), (size, 2, 3), "real")
    expect: {raises: {type: ValueError, match: batch size}}
  # Once it is built, a layer keeps the number of its channels.
  Dense_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.Dense(2), (1, 3)), (1, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  TernaryDense_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.TernaryDense(2), (1, 3)), (1, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  Conv1D_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.Conv1D(2, 1), (1, 2, 3)), (1, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  Conv2D_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.Conv2D(2, 1), (1, 2, 2, 3)), (1, 2, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  Conv3D_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.Conv3D(2, 1), (1, 2, 2, 2, 3)), (1, 2, 2, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  Conv1DTranspose_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.Conv1DTranspose(2, 1), (1, 2, 3)), (1, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  Conv2DTranspose_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.Conv2DTranspose(2, 1), (1, 2, 2, 3)), (1, 2, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  Conv3DTranspose_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.Conv3DTranspose(2, 1), (1, 2, 2, 2, 3)), (1, 2, 2, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  SeparableConv1D_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.SeparableConv1D(2, 1), (1, 2, 3)), (1, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  SeparableConv2D_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.SeparableConv2D(2, 1), (1, 2, 2, 3)), (1, 2, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  DepthwiseConv1D_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.DepthwiseConv1D(1), (1, 2, 3)), (1, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  DepthwiseConv2D_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.DepthwiseConv2D(1), (1, 2, 2, 3)), (1, 2, 2, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  BatchNormalization_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.BatchNormalization(), (1, 3)), (1, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  GroupNormalization_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.GroupNormalization(1), (1, 3)), (1, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
  SpectralNormalization_channels_change:
    matrix:
      how: [symbolic, real]
    call: meet(built(layers.SpectralNormalization(layers.Dense(2)), (1, 3)), (1, 4), how)
    expect: {raises: {type: ValueError, match: expected axis}}
