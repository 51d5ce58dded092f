title: Every argument of an image layer is in its config, and survives a round trip through JSON
python: configs.py
modes: [eager]
expect: {values: kept, dtype: string}
cases:
  AugMix:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, factor: (0.25, 0.5)},
         {num_chains: 2, chain_depth: 2, alpha: 0.5, all_ops: False, interpolation: nearest}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.AugMix, dict(), change)
  RandAugment:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, factor: (0.25, 0.5)}, {num_ops: 3, interpolation: nearest},
         {data_format: channels_first}, {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandAugment, dict(), change)
  AutoContrast:
    matrix:
      change:
        [{value_range: (0, 1)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.AutoContrast, dict(), change)
  Equalization:
    matrix:
      change:
        [{value_range: (0, 1), bins: 16}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.Equalization, dict(), change)
  ContrastLimitedAdaptiveHistogramEqualization:
    matrix:
      change:
        [{value_range: (0, 1), clip_limit: 2.0, tile_grid_size: (2, 4)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.ContrastLimitedAdaptiveHistogramEqualization, dict(), change)
  CenterCrop:
    matrix:
      change:
        [{height: 3, width: 4}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.CenterCrop, dict(height=2, width=2), change)
  RandomCrop:
    matrix:
      change:
        [{seed: 7, height: 3, width: 4}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomCrop, dict(height=2, width=2, seed=1), change)
  Resizing:
    matrix:
      change:
        [{height: 3, width: 4, interpolation: nearest, crop_to_aspect_ratio: True},
         {pad_to_aspect_ratio: True, fill_value: 3.0}, {antialias: True}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.Resizing, dict(height=2, width=2), change)
  CutMix:
    matrix:
      change:
        [{seed: 7, factor: (0.25, 0.5)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.CutMix, dict(), change)
  MixUp:
    matrix:
      change:
        [{seed: 7, alpha: 0.5}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.MixUp, dict(), change)
  Mosaic:
    matrix:
      change:
        [{seed: 7, offset: (0.4, 0.6)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.Mosaic, dict(), change)
  MaxNumBoundingBoxes:
    matrix:
      change:
        [{max_number: 3}, {fill_value: 0}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.MaxNumBoundingBoxes, dict(max_number=2), change)
  RandomBrightness:
    matrix:
      change: &RandomBrightness_change
        [{value_range: (0, 1), seed: 7, factor: (0.25, 0.5)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomBrightness, dict(factor=0.5), change)
  RandomColorDegeneration:
    matrix:
      change: *RandomBrightness_change
    call: kept(layers.RandomColorDegeneration, dict(factor=0.5), change)
  RandomContrast:
    matrix:
      change: *RandomBrightness_change
    call: kept(layers.RandomContrast, dict(factor=0.5), change)
  RandomHue:
    matrix:
      change: *RandomBrightness_change
    call: kept(layers.RandomHue, dict(factor=0.5), change)
  RandomInvert:
    matrix:
      change: *RandomBrightness_change
    call: kept(layers.RandomInvert, dict(factor=0.5), change)
  RandomSaturation:
    matrix:
      change: *RandomBrightness_change
    call: kept(layers.RandomSaturation, dict(factor=0.5), change)
  RandomSharpness:
    matrix:
      change: *RandomBrightness_change
    call: kept(layers.RandomSharpness, dict(factor=0.5), change)
  RandomColorJitter:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, brightness_factor: 0.1, contrast_factor: 0.2, saturation_factor: 0.3, hue_factor: 0.4},
         {data_format: channels_first}, {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomColorJitter, dict(), change)
  RandomElasticTransform:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, factor: (0.25, 0.5)}, {fill_mode: constant, interpolation: nearest, fill_value: 3.0},
         {scale: 0.5}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomElasticTransform, dict(), change)
  RandomErasing:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, factor: (0.25, 0.5)}, {scale: (0.1, 0.2), fill_value: 3.0},
         {data_format: channels_first}, {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomErasing, dict(), change)
  RandomFlip:
    matrix:
      change:
        [{seed: 7, mode: vertical}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomFlip, dict(), change)
  RandomGaussianBlur:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, factor: (0.25, 0.5)}, {kernel_size: 5, sigma: 0.5}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomGaussianBlur, dict(), change)
  RandomGrayscale:
    matrix:
      change:
        [{seed: 7, factor: 0.25}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomGrayscale, dict(), change)
  RandomPerspective:
    matrix:
      change:
        [{seed: 7, factor: (0.25, 0.5)}, {scale: 0.5, interpolation: nearest, fill_value: 3.0}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomPerspective, dict(), change)
  RandomPosterization:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, factor: (2, 3)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomPosterization, dict(factor=4), change)
  RandomRotation:
    matrix:
      change:
        [{seed: 7, factor: (0.25, 0.5)}, {fill_mode: constant, interpolation: nearest, fill_value: 3.0},
         {data_format: channels_first}, {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomRotation, dict(factor=0.5), change)
  RandomShear:
    matrix:
      change:
        [{seed: 7, fill_mode: constant, interpolation: nearest, fill_value: 3.0}, {x_factor: 0.1, y_factor: 0.2},
         {x_factor: (0.1, 0.2)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomShear, dict(), change)
  RandomTranslation:
    matrix:
      change: &RandomTranslation_change
        [{seed: 7, fill_mode: constant, interpolation: nearest, fill_value: 3.0},
         {height_factor: 0.1, width_factor: (-0.2, 0.3)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.RandomTranslation, dict(height_factor=0.5, width_factor=0.5), change)
  RandomZoom:
    matrix:
      change: *RandomTranslation_change
    call: kept(layers.RandomZoom, dict(height_factor=0.5, width_factor=0.5), change)
  Solarization:
    matrix:
      change:
        [{value_range: (0, 1), seed: 7, addition_factor: 0.1, threshold_factor: (0.2, 0.3)}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16, bounding_box_format: xywh}]
    call: kept(layers.Solarization, dict(), change)
