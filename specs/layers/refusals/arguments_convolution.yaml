title: The constructor of a convolution or pooling layer refuses an invalid argument
# Only the constructor runs, so an error in a later call cannot stand in for its refusal.
# The message must name the argument. Its class is left open, as releases differ between TypeError and ValueError.
modes: [eager]
cases:
  Conv1D:
    matrix:
      bad: &Conv1D_bad
        [{kernel_size: 0}, {kernel_size: -1}, {kernel_size: (2, 2, 2, 2)}, {kernel_size: None}, {strides: 0}, {strides: -1},
         {strides: (1, 1, 1, 1)}, {dilation_rate: 0}, {padding: nonsense}, {data_format: nonsense}, {activation: nonsense},
         {filters: 0}, {filters: -1}, {groups: 0}, {groups: -1}, {groups: 3}, {strides: 2, dilation_rate: 2}]
    call: layers.Conv1D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|groups|nonsense}}
  Conv2D:
    matrix:
      bad: *Conv1D_bad
    call: layers.Conv2D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|groups|nonsense}}
  Conv3D:
    matrix:
      bad: *Conv1D_bad
    call: layers.Conv3D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|groups|nonsense}}
  Conv1DTranspose:
    matrix:
      bad: &Conv1DTranspose_bad
        [{kernel_size: 0}, {kernel_size: -1}, {kernel_size: (2, 2, 2, 2)}, {kernel_size: None}, {strides: 0}, {strides: -1},
         {strides: (1, 1, 1, 1)}, {dilation_rate: 0}, {padding: nonsense}, {data_format: nonsense}, {activation: nonsense},
         {filters: 0}, {filters: -1}, {padding: causal}, {output_padding: -1}, {output_padding: 1},
         {output_padding: (0, 0, 0, 0)}, {strides: 2, output_padding: 2}, {strides: 2, output_padding: 3},
         {strides: 2, dilation_rate: 2}]
    call: layers.Conv1DTranspose(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|padding|output_padding|nonsense}}
  Conv2DTranspose:
    matrix:
      bad: *Conv1DTranspose_bad
    call: layers.Conv2DTranspose(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|padding|output_padding|nonsense}}
  Conv3DTranspose:
    matrix:
      bad: *Conv1DTranspose_bad
    call: layers.Conv3DTranspose(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|padding|output_padding|nonsense}}
  DepthwiseConv1D:
    matrix:
      bad: &DepthwiseConv1D_bad
        [{kernel_size: 0}, {kernel_size: -1}, {kernel_size: (2, 2, 2, 2)}, {kernel_size: None}, {strides: 0}, {strides: -1},
         {strides: (1, 1, 1, 1)}, {dilation_rate: 0}, {padding: nonsense}, {data_format: nonsense}, {activation: nonsense},
         {depth_multiplier: 0}, {depth_multiplier: -1}, {padding: causal}]
    call: layers.DepthwiseConv1D(**dict(kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|depth_multiplier|padding|nonsense}}
  DepthwiseConv2D:
    matrix:
      bad: *DepthwiseConv1D_bad
    call: layers.DepthwiseConv2D(**dict(kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|depth_multiplier|padding|nonsense}}
  SeparableConv1D:
    matrix:
      bad: &SeparableConv1D_bad
        [{kernel_size: 0}, {kernel_size: -1}, {kernel_size: (2, 2, 2, 2)}, {kernel_size: None}, {strides: 0}, {strides: -1},
         {strides: (1, 1, 1, 1)}, {dilation_rate: 0}, {padding: nonsense}, {data_format: nonsense}, {activation: nonsense},
         {filters: 0}, {filters: -1}, {depth_multiplier: 0}, {depth_multiplier: -1}, {padding: causal}]
    call: layers.SeparableConv1D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|depth_multiplier|padding|nonsense}}
  SeparableConv2D:
    matrix:
      bad: *SeparableConv1D_bad
    call: layers.SeparableConv2D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|filters|depth_multiplier|padding|nonsense}}
  ConvLSTM1D:
    matrix:
      bad: &ConvLSTM1D_bad
        [{kernel_size: 0}, {kernel_size: -1}, {kernel_size: (2, 2, 2, 2)}, {strides: -1}, {dilation_rate: 0},
         {padding: nonsense}, {data_format: nonsense}, {strides: 2, dilation_rate: 2}]
    call: layers.ConvLSTM1D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|nonsense}}
  ConvLSTM2D:
    matrix:
      bad: *ConvLSTM1D_bad
    call: layers.ConvLSTM2D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|nonsense}}
  ConvLSTM3D:
    matrix:
      bad: *ConvLSTM1D_bad
    call: layers.ConvLSTM3D(**dict(filters=4, kernel_size=2) | bad)
    expect: {raises: {type: Exception, match: kernel_size|strides|dilation_rate|nonsense}}
  MaxPooling1D:
    matrix:
      bad: &MaxPooling1D_bad
        [{pool_size: 0}, {pool_size: -1}, {pool_size: (2, 2, 2, 2)}, {strides: -1}, {strides: (1, 1, 1, 1)},
         {data_format: nonsense}]
    call: layers.MaxPooling1D(**dict(pool_size=2) | bad)
    expect: {raises: {type: Exception, match: pool_size|strides|nonsense}}
  MaxPooling2D:
    matrix:
      bad: *MaxPooling1D_bad
    call: layers.MaxPooling2D(**dict(pool_size=2) | bad)
    expect: {raises: {type: Exception, match: pool_size|strides|nonsense}}
  MaxPooling3D:
    matrix:
      bad: *MaxPooling1D_bad
    call: layers.MaxPooling3D(**dict(pool_size=2) | bad)
    expect: {raises: {type: Exception, match: pool_size|strides|nonsense}}
  AveragePooling1D:
    matrix:
      bad: *MaxPooling1D_bad
    call: layers.AveragePooling1D(**dict(pool_size=2) | bad)
    expect: {raises: {type: Exception, match: pool_size|strides|nonsense}}
  AveragePooling2D:
    matrix:
      bad: *MaxPooling1D_bad
    call: layers.AveragePooling2D(**dict(pool_size=2) | bad)
    expect: {raises: {type: Exception, match: pool_size|strides|nonsense}}
  AveragePooling3D:
    matrix:
      bad: *MaxPooling1D_bad
    call: layers.AveragePooling3D(**dict(pool_size=2) | bad)
    expect: {raises: {type: Exception, match: pool_size|strides|nonsense}}
  GlobalMaxPooling1D:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.GlobalMaxPooling1D(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  GlobalMaxPooling2D:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.GlobalMaxPooling2D(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  GlobalMaxPooling3D:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.GlobalMaxPooling3D(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  GlobalAveragePooling1D:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.GlobalAveragePooling1D(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  GlobalAveragePooling2D:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.GlobalAveragePooling2D(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  GlobalAveragePooling3D:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.GlobalAveragePooling3D(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  AdaptiveMaxPooling1D:
    matrix:
      bad: &AdaptiveMaxPooling1D_bad
        [{output_size: 2.5}, {output_size: "2"}, {output_size: (2, 2, 2, 2)}, {data_format: nonsense}]
    call: layers.AdaptiveMaxPooling1D(**dict(output_size=2) | bad)
    expect: {raises: {type: Exception, match: output_size|nonsense}}
  AdaptiveMaxPooling2D:
    matrix:
      bad: *AdaptiveMaxPooling1D_bad
    call: layers.AdaptiveMaxPooling2D(**dict(output_size=2) | bad)
    expect: {raises: {type: Exception, match: output_size|nonsense}}
  AdaptiveMaxPooling3D:
    matrix:
      bad: *AdaptiveMaxPooling1D_bad
    call: layers.AdaptiveMaxPooling3D(**dict(output_size=2) | bad)
    expect: {raises: {type: Exception, match: output_size|nonsense}}
  AdaptiveAveragePooling1D:
    matrix:
      bad: *AdaptiveMaxPooling1D_bad
    call: layers.AdaptiveAveragePooling1D(**dict(output_size=2) | bad)
    expect: {raises: {type: Exception, match: output_size|nonsense}}
  AdaptiveAveragePooling2D:
    matrix:
      bad: *AdaptiveMaxPooling1D_bad
    call: layers.AdaptiveAveragePooling2D(**dict(output_size=2) | bad)
    expect: {raises: {type: Exception, match: output_size|nonsense}}
  AdaptiveAveragePooling3D:
    matrix:
      bad: *AdaptiveMaxPooling1D_bad
    call: layers.AdaptiveAveragePooling3D(**dict(output_size=2) | bad)
    expect: {raises: {type: Exception, match: output_size|nonsense}}
