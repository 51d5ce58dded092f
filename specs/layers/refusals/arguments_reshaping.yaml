title: The constructor of a reshaping, merging or dropout layer refuses an invalid argument
# Only the constructor runs, so an error in a later call cannot stand in for its refusal.
# The message must name the argument. Its class is left open, as releases differ between TypeError and ValueError.
modes: [eager]
cases:
  RepeatVector:
    matrix:
      bad: [{n: 0}, {n: -1}, {n: 2.5}, {n: "3"}, {n: True}, {n: None}]
    call: layers.RepeatVector(**bad)
    expect: {raises: {type: Exception, match: '\bn\b'}}
  UpSampling1D:
    matrix:
      bad: [{size: 0}, {size: -1}, {size: 2.5}, {size: "3"}, {size: True}, {size: None}]
    call: layers.UpSampling1D(**bad)
    expect: {raises: {type: Exception, match: size}}
  UpSampling2D:
    matrix:
      bad: &UpSampling2D_bad [{size: 0}, {size: -1}, {size: (2, 2, 2, 2)}, {size: (2, 0)}, {size: None}, {data_format: nonsense}]
    call: layers.UpSampling2D(**bad)
    expect: {raises: {type: Exception, match: size|nonsense}}
  UpSampling3D:
    matrix:
      bad: *UpSampling2D_bad
    call: layers.UpSampling3D(**bad)
    expect: {raises: {type: Exception, match: size|nonsense}}
  Cropping1D:
    matrix:
      bad: [{cropping: -1}, {cropping: (1, -1)}, {cropping: (1, 1, 1)}, {cropping: None}]
    call: layers.Cropping1D(**bad)
    expect: {raises: {type: Exception, match: cropping}}
  Cropping2D:
    matrix:
      bad:
        [{cropping: -1}, {cropping: (1, -1)}, {cropping: ((1, 1), (1, -1))}, {cropping: (1, 1, 1)}, {cropping: ((1, 1, 1), 1)},
         {cropping: 1.5}, {cropping: None}, {data_format: nonsense}]
    call: layers.Cropping2D(**bad)
    expect: {raises: {type: Exception, match: cropping|nonsense}}
  Cropping3D:
    matrix:
      bad:
        [{cropping: -1}, {cropping: (1, 1, -1)}, {cropping: (1, 1, (1, -1))}, {cropping: (1, 1)}, {cropping: ((1, 1, 1), 1, 1)},
         {cropping: 1.5}, {cropping: None}, {data_format: nonsense}]
    call: layers.Cropping3D(**bad)
    expect: {raises: {type: Exception, match: cropping|nonsense}}
  ZeroPadding1D:
    matrix:
      bad: [{padding: -1}, {padding: (1, -1)}, {padding: (1, 1, 1)}, {padding: None}, {data_format: nonsense}]
    call: layers.ZeroPadding1D(**bad)
    expect: {raises: {type: Exception, match: padding|nonsense}}
  ZeroPadding2D:
    matrix:
      bad:
        [{padding: -1}, {padding: (1, -1)}, {padding: ((1, 1), (1, -1))}, {padding: (1, 1, 1)}, {padding: ((1, 1, 1), 1)},
         {padding: 1.5}, {padding: None}, {data_format: nonsense}]
    call: layers.ZeroPadding2D(**bad)
    expect: {raises: {type: Exception, match: padding|nonsense}}
  ZeroPadding3D:
    matrix:
      bad:
        [{padding: -1}, {padding: (1, 1, -1)}, {padding: (1, 1, (1, -1))}, {padding: (1, 1)}, {padding: ((1, 1, 1), 1, 1)},
         {padding: 1.5}, {padding: None}, {data_format: nonsense}]
    call: layers.ZeroPadding3D(**bad)
    expect: {raises: {type: Exception, match: padding|nonsense}}
  Flatten:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.Flatten(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  Permute:
    matrix:
      bad: [{dims: (0, 1)}, {dims: (1, 1)}, {dims: (1, 3)}, {dims: (-1, 1)}]
    call: layers.Permute(**bad)
    expect: {raises: {type: Exception, match: dims}}
  Reshape:
    matrix:
      bad: [{target_shape: (-1, -1)}, {target_shape: (2, -2)}, {target_shape: (-3,)}]
    call: layers.Reshape(**bad)
    expect: {raises: {type: Exception, match: target_shape}}
  Dot:
    matrix:
      bad: [{axes: 1.5}, {axes: "1"}, {axes: (1,)}, {axes: (1, 1, 1)}, {axes: (1, 1.5)}]
    call: layers.Dot(**bad)
    expect: {raises: {type: Exception, match: axes}}
  Dropout:
    matrix:
      bad:
        [{rate: -0.1}, {rate: 1.1}, {noise_shape: 3}, {noise_shape: (1, 0)}, {noise_shape: (1, -1)}, {noise_shape: (1, 1.5)},
         {noise_shape: "12"}, {seed: "1"}]
    call: layers.Dropout(**dict(rate=0.5) | bad)
    expect: {raises: {type: Exception, match: rate|noise_shape|seed}}
  AlphaDropout:
    matrix:
      bad: [{rate: -0.1}, {rate: 1.1}]
    call: layers.AlphaDropout(**bad)
    expect: {raises: {type: Exception, match: rate}}
  GaussianDropout:
    matrix:
      bad: [{rate: -0.1}, {rate: 1.1}]
    call: layers.GaussianDropout(**bad)
    expect: {raises: {type: Exception, match: rate}}
  SpatialDropout1D:
    matrix:
      bad: [{rate: -0.1}, {rate: 1.1}]
    call: layers.SpatialDropout1D(**bad)
    expect: {raises: {type: Exception, match: rate}}
  SpatialDropout2D:
    matrix:
      bad: [{rate: -0.1}, {rate: 1.1}, {data_format: nonsense}]
    call: layers.SpatialDropout2D(**dict(rate=0.5) | bad)
    expect: {raises: {type: Exception, match: rate|nonsense}}
  SpatialDropout3D:
    matrix:
      bad: [{rate: -0.1}, {rate: 1.1}, {data_format: nonsense}]
    call: layers.SpatialDropout3D(**dict(rate=0.5) | bad)
    expect: {raises: {type: Exception, match: rate|nonsense}}
  GaussianNoise:
    matrix:
      bad: [{stddev: -0.1}]
    call: layers.GaussianNoise(**bad)
    expect: {raises: {type: Exception, match: stddev}}
