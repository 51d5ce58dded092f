title: A layer refuses an input that has too few or too many axes
# The message must speak of the rank. Without a check, a backend's kernel may still fail, with some other text.
python: calls.py
modes: [eager]
expect: {raises: {type: ValueError, match: "ndim|rank|dimensions"}}
cases:
  Conv1D:
    matrix:
      rank: [2]
      kind: [real, symbolic]
    call: layers.Conv1D(2, 2)(blank(kind, [3] * rank))
  Conv2D:
    matrix:
      rank: [3]
      kind: [real, symbolic]
    call: layers.Conv2D(2, 2)(blank(kind, [3] * rank))
  Conv3D:
    matrix:
      rank: [4]
      kind: [real, symbolic]
    call: layers.Conv3D(2, 2)(blank(kind, [3] * rank))
  Conv1DTranspose:
    matrix:
      rank: [2]
      kind: [real, symbolic]
    call: layers.Conv1DTranspose(2, 2)(blank(kind, [3] * rank))
  Conv2DTranspose:
    matrix:
      rank: [3]
      kind: [real, symbolic]
    call: layers.Conv2DTranspose(2, 2)(blank(kind, [3] * rank))
  Conv3DTranspose:
    matrix:
      rank: [4]
      kind: [real, symbolic]
    call: layers.Conv3DTranspose(2, 2)(blank(kind, [3] * rank))
  SeparableConv1D:
    matrix:
      rank: [2]
      kind: [real, symbolic]
    call: layers.SeparableConv1D(2, 2)(blank(kind, [3] * rank))
  SeparableConv2D:
    matrix:
      rank: [3]
      kind: [real, symbolic]
    call: layers.SeparableConv2D(2, 2)(blank(kind, [3] * rank))
  DepthwiseConv1D:
    matrix:
      rank: [2]
      kind: [real, symbolic]
    call: layers.DepthwiseConv1D(2)(blank(kind, [3] * rank))
  DepthwiseConv2D:
    matrix:
      rank: [3]
      kind: [real, symbolic]
    call: layers.DepthwiseConv2D(2)(blank(kind, [3] * rank))
  ConvLSTM1D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.ConvLSTM1D(2, 2)(blank(kind, [3] * rank))
  ConvLSTM2D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.ConvLSTM2D(2, 2)(blank(kind, [3] * rank))
  ConvLSTM3D:
    matrix:
      rank: [5, 7]
      kind: [real, symbolic]
    call: layers.ConvLSTM3D(2, 2)(blank(kind, [3] * rank))
  MaxPooling1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.MaxPooling1D(2)(blank(kind, [3] * rank))
  MaxPooling2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.MaxPooling2D(2)(blank(kind, [3] * rank))
  MaxPooling3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.MaxPooling3D(2)(blank(kind, [3] * rank))
  AveragePooling1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.AveragePooling1D(2)(blank(kind, [3] * rank))
  AveragePooling2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.AveragePooling2D(2)(blank(kind, [3] * rank))
  AveragePooling3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.AveragePooling3D(2)(blank(kind, [3] * rank))
  GlobalMaxPooling1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.GlobalMaxPooling1D()(blank(kind, [3] * rank))
  GlobalMaxPooling2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.GlobalMaxPooling2D()(blank(kind, [3] * rank))
  GlobalMaxPooling3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.GlobalMaxPooling3D()(blank(kind, [3] * rank))
  GlobalAveragePooling1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.GlobalAveragePooling1D()(blank(kind, [3] * rank))
  GlobalAveragePooling2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.GlobalAveragePooling2D()(blank(kind, [3] * rank))
  GlobalAveragePooling3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.GlobalAveragePooling3D()(blank(kind, [3] * rank))
  Cropping1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.Cropping1D()(blank(kind, [3] * rank))
  Cropping2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.Cropping2D()(blank(kind, [3] * rank))
  Cropping3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.Cropping3D()(blank(kind, [3] * rank))
  ZeroPadding1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.ZeroPadding1D()(blank(kind, [3] * rank))
  ZeroPadding2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.ZeroPadding2D()(blank(kind, [3] * rank))
  ZeroPadding3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.ZeroPadding3D()(blank(kind, [3] * rank))
  UpSampling1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.UpSampling1D()(blank(kind, [3] * rank))
  UpSampling2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.UpSampling2D()(blank(kind, [3] * rank))
  UpSampling3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.UpSampling3D()(blank(kind, [3] * rank))
  SpatialDropout1D:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.SpatialDropout1D(0.5)(blank(kind, [3] * rank))
  SpatialDropout2D:
    matrix:
      rank: [3, 5]
      kind: [real, symbolic]
    call: layers.SpatialDropout2D(0.5)(blank(kind, [3] * rank))
  SpatialDropout3D:
    matrix:
      rank: [4, 6]
      kind: [real, symbolic]
    call: layers.SpatialDropout3D(0.5)(blank(kind, [3] * rank))
  Dense:
    matrix:
      rank: [1]
      kind: [real, symbolic]
    call: layers.Dense(2)(blank(kind, [3] * rank))
  TernaryDense:
    matrix:
      rank: [1]
      kind: [real, symbolic]
    call: layers.TernaryDense(2)(blank(kind, [3] * rank))
  EinsumDense:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.EinsumDense("abc,cd->abd", (None, 2))(blank(kind, [3] * rank))
  SimpleRNN:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.SimpleRNN(2)(blank(kind, [3] * rank))
  GRU:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.GRU(2)(blank(kind, [3] * rank))
  LSTM:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.LSTM(2)(blank(kind, [3] * rank))
  Bidirectional:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.Bidirectional(layers.SimpleRNN(2))(blank(kind, [3] * rank))
  TimeDistributed:
    matrix:
      rank: [2]
      kind: [real, symbolic]
    call: layers.TimeDistributed(layers.Dense(2))(blank(kind, [3] * rank))
  RepeatVector:
    matrix:
      rank: [1, 3]
      kind: [real, symbolic]
    call: layers.RepeatVector(2)(blank(kind, [3] * rank))
  Permute:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.Permute((2, 1))(blank(kind, [3] * rank))
  STFTSpectrogram:
    matrix:
      rank: [2, 4]
      kind: [real, symbolic]
    call: layers.STFTSpectrogram(frame_length=2)(blank(kind, [3] * rank))
  CenterCrop:
    matrix:
      rank: [2, 5]
      kind: [real, symbolic]
    call: layers.CenterCrop(2, 2)(blank(kind, [3] * rank))
  RandomColorDegeneration:
    matrix:
      rank: [2, 5]
      kind: [real, symbolic]
    call: layers.RandomColorDegeneration(0.5)(blank(kind, [3] * rank))
  # The other image layers check the rank only when they run.
  AutoContrast:
    matrix:
      rank: [2, 5]
    call: layers.AutoContrast()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  Equalization:
    matrix:
      rank: [2, 5]
    call: layers.Equalization()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  ContrastLimitedAdaptiveHistogramEqualization:
    matrix:
      rank: [2, 5]
    call: layers.ContrastLimitedAdaptiveHistogramEqualization()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomErasing:
    matrix:
      rank: [2, 5]
    call: layers.RandomErasing()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomGaussianBlur:
    matrix:
      rank: [2, 5]
    call: layers.RandomGaussianBlur()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomInvert:
    matrix:
      rank: [2, 5]
    call: layers.RandomInvert()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomFlip:
    matrix:
      rank: [2, 5]
    call: layers.RandomFlip()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  Solarization:
    matrix:
      rank: [2, 5]
    call: layers.Solarization()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomColorJitter:
    matrix:
      rank: [2, 5]
    call: layers.RandomColorJitter()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomGrayscale:
    matrix:
      rank: [2, 5]
    call: layers.RandomGrayscale()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomShear:
    matrix:
      rank: [2, 5]
    call: layers.RandomShear()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  MixUp:
    matrix:
      rank: [2, 5]
    call: layers.MixUp()(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomBrightness:
    matrix:
      rank: [2, 5]
    call: layers.RandomBrightness(0.5)(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomContrast:
    matrix:
      rank: [2, 5]
    call: layers.RandomContrast(0.5)(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomHue:
    matrix:
      rank: [2, 5]
    call: layers.RandomHue(0.5)(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomSaturation:
    matrix:
      rank: [2, 5]
    call: layers.RandomSaturation(0.5)(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomSharpness:
    matrix:
      rank: [2, 5]
    call: layers.RandomSharpness(0.5)(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomZoom:
    matrix:
      rank: [2, 5]
    call: layers.RandomZoom(0.5)(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
  RandomPosterization:
    matrix:
      rank: [2, 5]
    call: layers.RandomPosterization(4)(blank("real", [3] * rank))
    expect: {raises: {type: ValueError, match: rank 3}}
