title: The output shape of a dense, attention, merging or recurrent layer is right before it is built, for shapes that are lists, and in a symbolic call
python: shapes.py
# A sample is the layer's arguments, the shape of its input, and that of its output, where -1 is an unknown size.
# The sizes of several outputs stand in one row.
reference: sample[2]
modes: [eager]
cases:
  Dense:
    matrix:
      sample: [[{}, (None, None, 3), [-1, -1, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Dense(4, **sample[0]), sample[1], how)
  TernaryDense:
    matrix:
      sample: [[{}, (None, None, 3), [-1, -1, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.TernaryDense(4, **sample[0]), sample[1], how)
  EinsumDense:
    matrix:
      sample:
        [[{equation: "ab,bc->ac", output_shape: 4}, (None, 3), [-1, 4]],
         [{equation: "abc,cde->abde", output_shape: [None, 4, 5]}, (2, None, 3), [2, -1, 4, 5]],
         [{equation: "...c,cd->...d", output_shape: 4}, (None, 5, 3), [-1, 5, 4]],
         [{equation: "ab...,bc->ac...", output_shape: 4}, (2, 3, 5, 6), [2, 4, 5, 6]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.EinsumDense(**sample[0]), sample[1], how)
  EinsumDense_with_three_elided_axes:
    matrix:
      sample: [[{}, (None, 5, 6, 3), [-1, 5, 6, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.EinsumDense("...c,cd->...d", 4, **sample[0]), sample[1], how)
  Embedding:
    matrix:
      sample: [[{}, (None, None), [-1, -1, 4]], [{}, (2,), [2, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Embedding(3, 4, **sample[0]), sample[1], how)
  ReversibleEmbedding:
    matrix:
      sample: [[{}, (None, None), [-1, -1, 4]], [{}, (2,), [2, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.ReversibleEmbedding(3, 4, **sample[0]), sample[1], how)
  BatchNormalization:
    matrix:
      sample: &BatchNormalization_sample [[{}, (None, None, 4), [-1, -1, 4]], [{axis: -2}, (None, 4, None), [-1, 4, -1]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.BatchNormalization(**sample[0]), sample[1], how)
  LayerNormalization:
    matrix:
      sample: *BatchNormalization_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.LayerNormalization(**sample[0]), sample[1], how)
  RMSNormalization:
    matrix:
      sample: *BatchNormalization_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.RMSNormalization(**sample[0]), sample[1], how)
  UnitNormalization:
    matrix:
      sample: *BatchNormalization_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.UnitNormalization(**sample[0]), sample[1], how)
  Softmax:
    matrix:
      sample: *BatchNormalization_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Softmax(**sample[0]), sample[1], how)
  Normalization:
    matrix:
      sample: *BatchNormalization_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Normalization(**sample[0]), sample[1], how)
  GroupNormalization:
    matrix:
      sample: [[{}, (None, None, 4), [-1, -1, 4]], [{axis: 1}, (None, 4, None), [-1, 4, -1]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.GroupNormalization(2, **sample[0]), sample[1], how)
  PReLU:
    matrix:
      sample: [[{shared_axes: [1]}, (None, None, 4), [-1, -1, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.PReLU(**sample[0]), sample[1], how)
  SpectralNormalization:
    matrix:
      sample: [[{}, (None, None, 3), [-1, -1, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.SpectralNormalization(layers.Dense(4), **sample[0]), sample[1], how)
  Lambda:
    matrix:
      sample: [[{output_shape: (3,)}, (2, 3), [2, 3]], [{}, (None, 3), [-1, 3]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Lambda(ops.abs, **sample[0]), sample[1], how)
  Add:
    matrix:
      sample: &Add_sample [[{}, [(None, 3, 1), (2, 1, 4)], [2, 3, 4]], [{}, [(None, None, 4), (None, 4)], [-1, -1, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Add(**sample[0]), sample[1], how)
  Subtract:
    matrix:
      sample: *Add_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Subtract(**sample[0]), sample[1], how)
  Multiply:
    matrix:
      sample: *Add_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Multiply(**sample[0]), sample[1], how)
  Average:
    matrix:
      sample: *Add_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Average(**sample[0]), sample[1], how)
  Maximum:
    matrix:
      sample: *Add_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Maximum(**sample[0]), sample[1], how)
  Minimum:
    matrix:
      sample: *Add_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Minimum(**sample[0]), sample[1], how)
  Concatenate:
    matrix:
      sample:
        [[{}, [(None, 2, 3), (None, 2, 4)], [-1, 2, 7]], [{axis: -2}, [(2, None, 3), (2, 4, 3)], [2, -1, 3]],
         [{axis: 0}, [(2, 3), (4, 3)], [6, 3]], [{}, [(2, 3)], [2, 3]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Concatenate(**sample[0]), sample[1], how)
  Dot:
    matrix:
      sample:
        [[{axes: -1}, [(None, 2, 3), (None, 4, 3)], [-1, 2, 4]], [{axes: [1, -1]}, [(2, 3, None), (2, 5, 3)], [2, -1, 5]],
         [{axes: 1}, [(None, 3), (None, 3)], [-1, 1]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Dot(**sample[0]), sample[1], how)
  Attention:
    matrix:
      sample: &Attention_sample
        [[{}, [(None, 2, 3), (None, None, 3)], [-1, 2, 3]], [{}, [(None, 2, 3), (None, 4, 5), (None, 4, 3)], [-1, 2, 5]],
         [{}, [(2, 6, None, 3), (2, 6, 4, 3)], [2, 6, -1, 3]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Attention(**sample[0]), sample[1], how)
  AdditiveAttention:
    matrix:
      sample: *Attention_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.AdditiveAttention(**sample[0]), sample[1], how)
  SimpleRNN:
    matrix:
      sample: &SimpleRNN_sample
        [[{}, (None, None, 3), [-1, 4]], [{return_sequences: True, return_state: True}, (2, None, 3), [2, -1, 4, 2, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.SimpleRNN(4, **sample[0]), sample[1], how)
  GRU:
    matrix:
      sample: *SimpleRNN_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.GRU(4, **sample[0]), sample[1], how)
  LSTM:
    matrix:
      sample:
        [[{}, (None, None, 3), [-1, 4]], [{return_sequences: True, return_state: True}, (2, None, 3), [2, -1, 4, 2, 4, 2, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.LSTM(4, **sample[0]), sample[1], how)
  RNN:
    matrix:
      sample:
        [[{}, (None, None, 3), [-1, 5]], [{return_sequences: True, return_state: True}, (2, 6, 3), [2, 6, 5, 2, 4, 2, 4, 2, 5]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.RNN([layers.LSTMCell(4), layers.GRUCell(5)], **sample[0]), sample[1], how)
  Bidirectional:
    matrix:
      sample:
        [[{}, (2, None, 3), [2, -1, 8, 2, 4, 2, 4]], [{merge_mode: sum}, (2, None, 3), [2, -1, 4, 2, 4, 2, 4]],
         [{merge_mode: None}, (2, None, 3), [2, -1, 4, 2, -1, 4, 2, 4, 2, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Bidirectional(layers.GRU(4, return_sequences=True, return_state=True), **sample[0]), sample[1], how)
  Bidirectional_of_two_widths:
    matrix:
      sample: [[{}, (None, 5, 3), [-1, 6]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Bidirectional(layers.GRU(4), backward_layer=layers.GRU(2, go_backwards=True), **sample[0]), sample[1], how)
  TimeDistributed:
    matrix:
      sample: [[{}, (None, None, 7, 3), [-1, -1, 5, 4]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.TimeDistributed(layers.Conv1D(4, 3), **sample[0]), sample[1], how)
  ConvLSTM1D:
    matrix:
      sample:
        [[{}, (None, None, 7, 3), [-1, 5, 4]],
         [{strides: 2, padding: same, return_sequences: True, return_state: True, data_format: channels_first}, (2, 6, 3, 9), [2, 6, 4, 5, 2, 4, 5, 2, 4, 5]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.ConvLSTM1D(4, 3, **sample[0]), sample[1], how)
  ConvLSTM2D:
    matrix:
      sample:
        [[{}, (None, None, 7, 7, 3), [-1, 5, 5, 4]],
         [{strides: 2, padding: same, return_sequences: True, return_state: True, data_format: channels_first}, (2, 6, 3, 9, 9), [2, 6, 4, 5, 5, 2, 4, 5, 5, 2, 4, 5, 5]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.ConvLSTM2D(4, 3, **sample[0]), sample[1], how)
  ConvLSTM3D:
    matrix:
      sample:
        [[{}, (None, None, 7, 7, 7, 3), [-1, 5, 5, 5, 4]],
         [{strides: 2, padding: same, return_sequences: True, return_state: True, data_format: channels_first}, (2, 6, 3, 9, 9, 9), [2, 6, 4, 5, 5, 5, 2, 4, 5, 5, 5, 2, 4, 5, 5, 5]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.ConvLSTM3D(4, 3, **sample[0]), sample[1], how)
