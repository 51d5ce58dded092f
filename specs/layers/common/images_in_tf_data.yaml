title: An image layer runs in a tf.data pipeline, where it is traced with an unknown batch size
python: scenes.py
modes: [eager]
expect: {values: [2, 12, 16, 3]}
except: [imports_tensorflow]
cases:
  AutoContrast:
    call: shape_in_a_pipeline(layers.AutoContrast())
  Equalization:
    call: shape_in_a_pipeline(layers.Equalization(bins=4))
  ContrastLimitedAdaptiveHistogramEqualization:
    call: shape_in_a_pipeline(layers.ContrastLimitedAdaptiveHistogramEqualization(tile_grid_size=(2, 2)))
  RandomBrightness:
    call: shape_in_a_pipeline(layers.RandomBrightness((0.2, 0.4), seed=1))
  RandomColorDegeneration:
    call: shape_in_a_pipeline(layers.RandomColorDegeneration((0.5, 0.9), seed=1))
  RandomColorJitter:
    call: shape_in_a_pipeline(layers.RandomColorJitter(brightness_factor=(0.2, 0.4), hue_factor=0.3, seed=1))
  RandomContrast:
    call: shape_in_a_pipeline(layers.RandomContrast((0.2, 0.4), seed=1))
  RandomErasing:
    call: shape_in_a_pipeline(layers.RandomErasing((1.0, 1.0), (0.2, 0.3), 0.0, seed=1))
  RandomGaussianBlur:
    call: shape_in_a_pipeline(layers.RandomGaussianBlur((1.0, 1.0), 3, (0.5, 1.0), seed=1))
  RandomGrayscale:
    call: shape_in_a_pipeline(layers.RandomGrayscale(1.0, seed=1))
  RandomHue:
    call: shape_in_a_pipeline(layers.RandomHue((0.2, 0.4), seed=1))
  RandomInvert:
    call: shape_in_a_pipeline(layers.RandomInvert((1.0, 1.0), seed=1))
  RandomPosterization:
    call: shape_in_a_pipeline(layers.RandomPosterization((2, 2), seed=1))
  RandomSaturation:
    call: shape_in_a_pipeline(layers.RandomSaturation((0.1, 0.2), seed=1))
  RandomSharpness:
    call: shape_in_a_pipeline(layers.RandomSharpness((0.1, 0.2), seed=1))
  Solarization:
    call: shape_in_a_pipeline(layers.Solarization(0.1, (0.2, 0.4), seed=1))
  CenterCrop:
    call: shape_in_a_pipeline(layers.CenterCrop(10, 12))
    expect: {values: [2, 10, 12, 3]}
  RandomCrop:
    call: shape_in_a_pipeline(layers.RandomCrop(8, 9, seed=1))
    expect: {values: [2, 8, 9, 3]}
  Resizing:
    call: shape_in_a_pipeline(layers.Resizing(18, 24))
    expect: {values: [2, 18, 24, 3]}
  RandomFlip:
    call: shape_in_a_pipeline(layers.RandomFlip("horizontal", seed=1))
  RandomTranslation:
    call: shape_in_a_pipeline(layers.RandomTranslation((0.25, 0.25), (-0.125, -0.125), fill_mode="constant", seed=1))
  RandomZoom:
    call: shape_in_a_pipeline(layers.RandomZoom((0.25, 0.25), (-0.25, -0.25), fill_mode="constant", seed=1))
  RandomRotation:
    call: shape_in_a_pipeline(layers.RandomRotation((0.25, 0.25), fill_mode="constant", seed=1))
  RandomShear:
    call: shape_in_a_pipeline(layers.RandomShear((0.125, 0.125), fill_mode="constant", seed=1))
  RandomPerspective:
    call: shape_in_a_pipeline(layers.RandomPerspective((1.0, 1.0), 0.25, seed=1))
  RandomElasticTransform:
    call: shape_in_a_pipeline(layers.RandomElasticTransform((1.0, 1.0), seed=1))
  CutMix:
    call: shape_in_a_pipeline(layers.CutMix(seed=1))
  MixUp:
    call: shape_in_a_pipeline(layers.MixUp(seed=1))
  Mosaic:
    call: shape_in_a_pipeline(layers.Mosaic(seed=1))
