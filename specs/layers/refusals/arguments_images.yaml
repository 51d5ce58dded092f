title: The constructor of an image layer refuses an invalid argument
# Only the constructor runs, so an error in a later call cannot stand in for its refusal.
# The message must name the argument. Its class is left open, as releases differ between TypeError and ValueError.
modes: [eager]
cases:
  AugMix:
    matrix:
      bad: &AugMix_bad
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {factor: -0.5}, {value_range: 255}, {value_range: (0, 1, 2)}, {interpolation: nonsense}]
    call: layers.AugMix(**bad)
    expect: {raises: {type: Exception, match: factor|value_range|nonsense|Unknown}}
  RandAugment:
    matrix:
      bad: *AugMix_bad
    call: layers.RandAugment(**bad)
    expect: {raises: {type: Exception, match: factor|value_range|nonsense|Unknown}}
  AutoContrast:
    matrix:
      bad: &AutoContrast_bad [{data_format: nonsense}, {value_range: 255}, {value_range: (0, 1, 2)}]
    call: layers.AutoContrast(**bad)
    expect: {raises: {type: Exception, match: value_range|nonsense}}
  Equalization:
    matrix:
      bad: *AutoContrast_bad
    call: layers.Equalization(**bad)
    expect: {raises: {type: Exception, match: value_range|nonsense}}
  CenterCrop:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.CenterCrop(**dict(height=2, width=2) | bad)
    expect: {raises: {type: Exception, match: nonsense}}
  RandomCrop:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.RandomCrop(**dict(height=2, width=2) | bad)
    expect: {raises: {type: Exception, match: nonsense}}
  Resizing:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.Resizing(**dict(height=2, width=2) | bad)
    expect: {raises: {type: Exception, match: nonsense}}
  ContrastLimitedAdaptiveHistogramEqualization:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.ContrastLimitedAdaptiveHistogramEqualization(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  MixUp:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.MixUp(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  RandomFlip:
    matrix:
      bad: [{data_format: nonsense}]
    call: layers.RandomFlip(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  CutMix:
    matrix:
      bad: &CutMix_bad
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {factor: -0.5}]
    call: layers.CutMix(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|nonsense}}
  RandomInvert:
    matrix:
      bad: *CutMix_bad
    call: layers.RandomInvert(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|nonsense}}
  RandomContrast:
    matrix:
      bad: *CutMix_bad
    call: layers.RandomContrast(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|nonsense}}
  RandomHue:
    matrix:
      bad: *CutMix_bad
    call: layers.RandomHue(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|nonsense}}
  Mosaic:
    matrix:
      bad:
        [{data_format: nonsense}, {offset: -0.5}, {offset: 1.5}, {offset: (-0.5, 0.5)}, {offset: (0.5, 1.5)},
         {offset: (0.7, 0.2)}, {offset: (0.1, 0.2, 0.3)}, {offset: "1"}]
    call: layers.Mosaic(**bad)
    expect: {raises: {type: Exception, match: offset|nonsense}}
  RandomBrightness:
    matrix:
      bad: &RandomBrightness_bad
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {value_range: 255}, {value_range: (0, 1, 2)}]
    call: layers.RandomBrightness(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|value_range|nonsense}}
  RandomColorDegeneration:
    matrix:
      bad: *RandomBrightness_bad
    call: layers.RandomColorDegeneration(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|value_range|nonsense}}
  RandomSaturation:
    matrix:
      bad: *RandomBrightness_bad
    call: layers.RandomSaturation(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|value_range|nonsense}}
  RandomSharpness:
    matrix:
      bad: *RandomBrightness_bad
    call: layers.RandomSharpness(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|value_range|nonsense}}
  RandomColorJitter:
    matrix:
      bad:
        [{data_format: nonsense}, {brightness_factor: 1.5}, {brightness_factor: (0.1, 0.2, 0.3)}, {contrast_factor: 1.5},
         {contrast_factor: (0.1, 0.2, 0.3)}, {saturation_factor: 1.5}, {saturation_factor: (0.1, 0.2, 0.3)}, {hue_factor: 1.5},
         {hue_factor: (0.1, 0.2, 0.3)}]
    call: layers.RandomColorJitter(**bad)
    expect: {raises: {type: Exception, match: 'brightness_factor|contrast_factor|saturation_factor|hue_factor|nonsense|`factor`'}}
  RandomElasticTransform:
    matrix:
      bad:
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {scale: -0.5}, {scale: 1.5}, {scale: (0.1, 0.2, 0.3)}, {fill_mode: nonsense}, {interpolation: nonsense}]
    call: layers.RandomElasticTransform(**bad)
    expect: {raises: {type: Exception, match: factor|scale|nonsense|Unknown}}
  RandomErasing:
    matrix:
      bad:
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {scale: -0.5}, {scale: 1.5}, {scale: (0.1, 0.2, 0.3)}]
    call: layers.RandomErasing(**bad)
    expect: {raises: {type: Exception, match: factor|scale|nonsense}}
  RandomGaussianBlur:
    matrix:
      bad:
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {kernel_size: 2}, {kernel_size: (3, 2)}, {kernel_size: (3, 3, 3)}, {kernel_size: "3"}, {sigma: -0.5},
         {sigma: (0.1, 0.2, 0.3)}]
    call: layers.RandomGaussianBlur(**bad)
    expect: {raises: {type: Exception, match: factor|kernel_size|sigma|nonsense}}
  RandomGrayscale:
    matrix:
      bad: [{data_format: nonsense}, {factor: -0.5}, {factor: 1.5}]
    call: layers.RandomGrayscale(**bad)
    expect: {raises: {type: Exception, match: factor|nonsense}}
  RandomPerspective:
    matrix:
      bad:
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {scale: -0.5}, {scale: 1.5}, {interpolation: nonsense}]
    call: layers.RandomPerspective(**bad)
    expect: {raises: {type: Exception, match: factor|scale|nonsense|Unknown}}
  RandomPosterization:
    matrix:
      bad:
        [{data_format: nonsense}, {factor: 0}, {factor: 9}, {factor: (9, 10)}, {factor: (1, 2, 3)}, {factor: "1"},
         {value_range: 255}, {value_range: (0, 1, 2)}]
    call: layers.RandomPosterization(**dict(factor=4) | bad)
    expect: {raises: {type: Exception, match: factor|value_range|nonsense}}
  RandomRotation:
    matrix:
      bad:
        [{data_format: nonsense}, {factor: -1.5}, {factor: 1.5}, {factor: (1.5, 2)}, {factor: (0.1, 0.2, 0.3)}, {factor: "1"},
         {fill_mode: nonsense}, {interpolation: nonsense}]
    call: layers.RandomRotation(**dict(factor=0.5) | bad)
    expect: {raises: {type: Exception, match: factor|nonsense|Unknown}}
  RandomShear:
    matrix:
      bad:
        [{data_format: nonsense}, {x_factor: -0.5}, {x_factor: 1.5}, {x_factor: (0.5, 1.5)}, {x_factor: (0.1, 0.2, 0.3)},
         {x_factor: "1"}, {y_factor: -0.5}, {y_factor: 1.5}, {y_factor: (0.5, 1.5)}, {y_factor: (0.1, 0.2, 0.3)},
         {y_factor: "1"}, {fill_mode: nonsense}, {interpolation: nonsense}]
    call: layers.RandomShear(**bad)
    expect: {raises: {type: Exception, match: 'x_factor|y_factor|nonsense|`factor`|Unknown'}}
  RandomTranslation:
    matrix:
      bad:
        [{data_format: nonsense}, {height_factor: -1.5}, {height_factor: 1.5}, {height_factor: (0.5, 1.5)},
         {height_factor: (0.1, 0.2, 0.3)}, {height_factor: "1"}, {width_factor: -1.5}, {width_factor: 1.5},
         {width_factor: (0.5, 1.5)}, {width_factor: (0.1, 0.2, 0.3)}, {width_factor: "1"}, {fill_mode: nonsense},
         {interpolation: nonsense}]
    call: layers.RandomTranslation(**dict(height_factor=0.5, width_factor=0.5) | bad)
    expect: {raises: {type: Exception, match: 'height_factor|width_factor|nonsense|`factor`|Unknown'}}
  RandomZoom:
    matrix:
      bad:
        [{data_format: nonsense}, {height_factor: -1.0}, {height_factor: 1.5}, {height_factor: (-1.0, 0.5)},
         {height_factor: (0.5, 1.5)}, {height_factor: (0.1, 0.2, 0.3)}, {height_factor: "1"}, {width_factor: -1.0},
         {width_factor: 1.5}, {width_factor: (-1.0, 0.5)}, {width_factor: (0.5, 1.5)}, {width_factor: (0.1, 0.2, 0.3)},
         {width_factor: "1"}, {fill_mode: nonsense}, {interpolation: nonsense}]
    call: layers.RandomZoom(**dict(height_factor=0.5) | bad)
    expect: {raises: {type: Exception, match: height_factor|width_factor|nonsense|Unknown}}
  Solarization:
    matrix:
      bad:
        [{data_format: nonsense}, {addition_factor: -0.5}, {addition_factor: 1.5}, {addition_factor: (0.5, 1.5)},
         {addition_factor: (0.1, 0.2, 0.3)}, {addition_factor: "1"}, {threshold_factor: -0.5}, {threshold_factor: 1.5},
         {threshold_factor: (0.5, 1.5)}, {threshold_factor: (0.1, 0.2, 0.3)}, {threshold_factor: "1"}, {value_range: 255},
         {value_range: (0, 1, 2)}]
    call: layers.Solarization(**bad)
    expect: {raises: {type: Exception, match: addition_factor|threshold_factor|value_range|nonsense}}
  RandomBrightness_with_one_end_out_of_range:
    call: layers.RandomBrightness((0.5, 2))
    expect: {raises: {type: ValueError, match: factor}}
  RandomFlip_with_an_unknown_mode:
    call: layers.RandomFlip("diagonal")
    expect: {raises: {type: ValueError, match: mode}}
