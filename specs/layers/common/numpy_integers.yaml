title: A size or an axis may be one of NumPy's integers
python: configs.py
modes: [eager]
expect: {values: kept, dtype: string}
cases:
  Dense:
    call: same_with_numpy(layers.Dense, dict(units=2))
  TernaryDense:
    call: same_with_numpy(layers.TernaryDense, dict(units=2))
  SimpleRNN:
    call: same_with_numpy(layers.SimpleRNN, dict(units=2))
  GRU:
    call: same_with_numpy(layers.GRU, dict(units=2))
  LSTM:
    call: same_with_numpy(layers.LSTM, dict(units=2))
  SimpleRNNCell:
    call: same_with_numpy(layers.SimpleRNNCell, dict(units=2))
  GRUCell:
    call: same_with_numpy(layers.GRUCell, dict(units=2))
  LSTMCell:
    call: same_with_numpy(layers.LSTMCell, dict(units=2))
  Embedding:
    call: same_with_numpy(layers.Embedding, dict(input_dim=3, output_dim=2))
  ReversibleEmbedding:
    call: same_with_numpy(layers.ReversibleEmbedding, dict(input_dim=3, output_dim=2))
  EinsumDense:
    matrix:
      arguments: [{equation: "ab,bc->ac", output_shape: 2}, {equation: "ab,bc->ac", output_shape: (2,)}]
    call: same_with_numpy(layers.EinsumDense, arguments)
  Conv1D:
    call: same_with_numpy(layers.Conv1D, dict(kernel_size=2, strides=2), filters=2)
  Conv2D:
    call: same_with_numpy(layers.Conv2D, dict(kernel_size=2, strides=2), filters=2)
  Conv3D:
    call: same_with_numpy(layers.Conv3D, dict(kernel_size=2, strides=2), filters=2)
  Conv1DTranspose:
    call: same_with_numpy(layers.Conv1DTranspose, dict(kernel_size=2, strides=2), filters=2)
  Conv2DTranspose:
    call: same_with_numpy(layers.Conv2DTranspose, dict(kernel_size=2, strides=2), filters=2)
  Conv3DTranspose:
    call: same_with_numpy(layers.Conv3DTranspose, dict(kernel_size=2, strides=2), filters=2)
  SeparableConv1D:
    call: same_with_numpy(layers.SeparableConv1D, dict(kernel_size=2, strides=2), filters=2)
  SeparableConv2D:
    call: same_with_numpy(layers.SeparableConv2D, dict(kernel_size=2, strides=2), filters=2)
  ConvLSTM1D:
    call: same_with_numpy(layers.ConvLSTM1D, dict(kernel_size=2, strides=2), filters=2)
  ConvLSTM2D:
    call: same_with_numpy(layers.ConvLSTM2D, dict(kernel_size=2, strides=2), filters=2)
  ConvLSTM3D:
    call: same_with_numpy(layers.ConvLSTM3D, dict(kernel_size=2, strides=2), filters=2)
  DepthwiseConv1D:
    call: same_with_numpy(layers.DepthwiseConv1D, dict(kernel_size=2, strides=2))
  DepthwiseConv2D:
    call: same_with_numpy(layers.DepthwiseConv2D, dict(kernel_size=2, strides=2))
  MaxPooling1D:
    call: same_with_numpy(layers.MaxPooling1D, dict(pool_size=2, strides=1))
  MaxPooling2D:
    call: same_with_numpy(layers.MaxPooling2D, dict(pool_size=2, strides=1))
  MaxPooling3D:
    call: same_with_numpy(layers.MaxPooling3D, dict(pool_size=2, strides=1))
  AveragePooling1D:
    call: same_with_numpy(layers.AveragePooling1D, dict(pool_size=2, strides=1))
  AveragePooling2D:
    call: same_with_numpy(layers.AveragePooling2D, dict(pool_size=2, strides=1))
  AveragePooling3D:
    call: same_with_numpy(layers.AveragePooling3D, dict(pool_size=2, strides=1))
  AdaptiveMaxPooling1D:
    call: same_with_numpy(layers.AdaptiveMaxPooling1D, dict(output_size=2))
  AdaptiveMaxPooling2D:
    call: same_with_numpy(layers.AdaptiveMaxPooling2D, dict(output_size=2))
  AdaptiveMaxPooling3D:
    call: same_with_numpy(layers.AdaptiveMaxPooling3D, dict(output_size=2))
  AdaptiveAveragePooling1D:
    call: same_with_numpy(layers.AdaptiveAveragePooling1D, dict(output_size=2))
  AdaptiveAveragePooling2D:
    call: same_with_numpy(layers.AdaptiveAveragePooling2D, dict(output_size=2))
  AdaptiveAveragePooling3D:
    call: same_with_numpy(layers.AdaptiveAveragePooling3D, dict(output_size=2))
  Cropping1D:
    call: same_with_numpy(layers.Cropping1D, dict(cropping=1))
  Cropping2D:
    call: same_with_numpy(layers.Cropping2D, dict(cropping=1))
  Cropping3D:
    call: same_with_numpy(layers.Cropping3D, dict(cropping=1))
  ZeroPadding1D:
    call: same_with_numpy(layers.ZeroPadding1D, dict(padding=2))
  ZeroPadding2D:
    call: same_with_numpy(layers.ZeroPadding2D, dict(padding=2))
  ZeroPadding3D:
    call: same_with_numpy(layers.ZeroPadding3D, dict(padding=2))
  UpSampling1D:
    call: same_with_numpy(layers.UpSampling1D, dict(size=3))
  UpSampling2D:
    call: same_with_numpy(layers.UpSampling2D, dict(size=3))
  UpSampling3D:
    call: same_with_numpy(layers.UpSampling3D, dict(size=3))
  RepeatVector:
    call: same_with_numpy(layers.RepeatVector, dict(n=2))
  Dot:
    matrix:
      arguments: [{axes: 1}, {axes: (1, 2)}]
    call: same_with_numpy(layers.Dot, arguments)
  MultiHeadAttention:
    matrix:
      arguments:
        [{num_heads: 2, key_dim: 3, value_dim: 4, output_shape: 5, attention_axes: 1, sliding_window: 2}]
    call: same_with_numpy(layers.MultiHeadAttention, arguments)
  GroupNormalization:
    call: same_with_numpy(layers.GroupNormalization, dict(groups=2))
  BatchNormalization:
    call: same_with_numpy(layers.BatchNormalization, dict(axis=1))
  LayerNormalization:
    matrix:
      arguments: [{axis: 1}, {axis: (1, 2)}]
    call: same_with_numpy(layers.LayerNormalization, arguments)
  UnitNormalization:
    matrix:
      arguments: [{axis: 1}, {axis: (1, 2)}]
    call: same_with_numpy(layers.UnitNormalization, arguments)
  Normalization:
    matrix:
      arguments: [{axis: 1}, {axis: (1, 2)}]
    call: same_with_numpy(layers.Normalization, arguments)
  Dropout:
    call: same_with_numpy(layers.Dropout, dict(rate=0.5, noise_shape=(2, 1)))
  InputLayer:
    call: same_with_numpy(layers.InputLayer, dict(shape=(2, 3), batch_size=4))
  STFTSpectrogram:
    call: same_with_numpy(layers.STFTSpectrogram, dict(frame_length=8, frame_step=2, fft_length=8))
