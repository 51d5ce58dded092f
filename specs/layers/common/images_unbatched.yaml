title: An image with its channels first and no batch axis is treated like a batch of one
python: scenes.py
modes: [eager]
config: {image_data_format: channels_first}
# The pixels go up to 255, and float32 resolves about 2e-5 there.
expect: {shape: [], range: [0, 1e-3]}
cases:
  AutoContrast:
    call: alone_minus_batched(*[layers.AutoContrast() for twin in (1, 2)])
  Equalization:
    call: alone_minus_batched(*[layers.Equalization(bins=4) for twin in (1, 2)])
  ContrastLimitedAdaptiveHistogramEqualization:
    call: alone_minus_batched(*[layers.ContrastLimitedAdaptiveHistogramEqualization(tile_grid_size=(2, 2)) for twin in (1, 2)])
  RandomBrightness:
    call: alone_minus_batched(*[layers.RandomBrightness((0.2, 0.4), seed=1) for twin in (1, 2)])
  RandomColorDegeneration:
    call: alone_minus_batched(*[layers.RandomColorDegeneration((0.5, 0.9), seed=1) for twin in (1, 2)])
  RandomColorJitter:
    call: alone_minus_batched(*[layers.RandomColorJitter(brightness_factor=(0.2, 0.4), hue_factor=0.3, seed=1) for twin in (1, 2)])
  RandomContrast:
    call: alone_minus_batched(*[layers.RandomContrast((0.2, 0.4), seed=1) for twin in (1, 2)])
  RandomErasing:
    call: alone_minus_batched(*[layers.RandomErasing((1.0, 1.0), (0.2, 0.3), 0.0, seed=1) for twin in (1, 2)])
  RandomGaussianBlur:
    call: alone_minus_batched(*[layers.RandomGaussianBlur((1.0, 1.0), 3, (0.5, 1.0), seed=1) for twin in (1, 2)])
  RandomGrayscale:
    call: alone_minus_batched(*[layers.RandomGrayscale(1.0, seed=1) for twin in (1, 2)])
  RandomHue:
    call: alone_minus_batched(*[layers.RandomHue((0.2, 0.4), seed=1) for twin in (1, 2)])
  RandomInvert:
    call: alone_minus_batched(*[layers.RandomInvert((1.0, 1.0), seed=1) for twin in (1, 2)])
  RandomPosterization:
    call: alone_minus_batched(*[layers.RandomPosterization((2, 2), seed=1) for twin in (1, 2)])
  RandomSaturation:
    call: alone_minus_batched(*[layers.RandomSaturation((0.1, 0.2), seed=1) for twin in (1, 2)])
  RandomSharpness:
    call: alone_minus_batched(*[layers.RandomSharpness((0.1, 0.2), seed=1) for twin in (1, 2)])
  Solarization:
    call: alone_minus_batched(*[layers.Solarization(0.1, (0.2, 0.4), seed=1) for twin in (1, 2)])
  CenterCrop:
    call: alone_minus_batched(*[layers.CenterCrop(10, 12) for twin in (1, 2)])
  RandomCrop:
    call: alone_minus_batched(*[layers.RandomCrop(8, 9, seed=1) for twin in (1, 2)])
  Resizing:
    call: alone_minus_batched(*[layers.Resizing(18, 24) for twin in (1, 2)])
  RandomFlip:
    call: alone_minus_batched(*[layers.RandomFlip("horizontal", seed=1) for twin in (1, 2)])
  RandomTranslation:
    call: alone_minus_batched(*[layers.RandomTranslation((0.25, 0.25), (-0.125, -0.125), fill_mode="constant", seed=1) for twin in (1, 2)])
  RandomZoom:
    call: alone_minus_batched(*[layers.RandomZoom((0.25, 0.25), (-0.25, -0.25), fill_mode="constant", seed=1) for twin in (1, 2)])
  RandomRotation:
    call: alone_minus_batched(*[layers.RandomRotation((0.25, 0.25), fill_mode="constant", seed=1) for twin in (1, 2)])
  RandomShear:
    call: alone_minus_batched(*[layers.RandomShear((0.125, 0.125), fill_mode="constant", seed=1) for twin in (1, 2)])
  RandomPerspective:
    call: alone_minus_batched(*[layers.RandomPerspective((1.0, 1.0), 0.25, seed=1) for twin in (1, 2)])
  MixUp:
    call: alone_minus_batched(*[layers.MixUp(seed=1) for twin in (1, 2)])
  Mosaic:
    call: alone_minus_batched(*[layers.Mosaic(seed=1) for twin in (1, 2)])
