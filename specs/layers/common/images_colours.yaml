title: A layer that changes colours leaves labels, segmentation masks and boxes as they are
python: scenes.py
modes: [eager]
expect: {values: images, dtype: string}
cases:
  AutoContrast:
    call: changed(layers.AutoContrast(bounding_box_format="xyxy"), training=True)
  Equalization:
    call: changed(layers.Equalization(bins=4, bounding_box_format="xyxy"), training=True)
  RandomBrightness:
    call: changed(layers.RandomBrightness((0.2, 0.4), bounding_box_format="xyxy", seed=1), training=True)
  RandomColorDegeneration:
    call: changed(layers.RandomColorDegeneration((0.5, 0.9), bounding_box_format="xyxy", seed=1), training=True)
  RandomColorJitter:
    call: changed(layers.RandomColorJitter(brightness_factor=(0.2, 0.4), hue_factor=0.3, bounding_box_format="xyxy", seed=1), training=True)
  RandomContrast:
    call: changed(layers.RandomContrast((0.2, 0.4), bounding_box_format="xyxy", seed=1), training=True)
  RandomErasing:
    call: changed(layers.RandomErasing((1.0, 1.0), (0.2, 0.3), 0.0, bounding_box_format="xyxy", seed=1), training=True)
  RandomGaussianBlur:
    call: changed(layers.RandomGaussianBlur((1.0, 1.0), 3, (0.5, 1.0), bounding_box_format="xyxy", seed=1), training=True)
  RandomGrayscale:
    call: changed(layers.RandomGrayscale(1.0, bounding_box_format="xyxy", seed=1), training=True)
  RandomHue:
    call: changed(layers.RandomHue((0.2, 0.4), bounding_box_format="xyxy", seed=1), training=True)
  RandomInvert:
    call: changed(layers.RandomInvert((1.0, 1.0), bounding_box_format="xyxy", seed=1), training=True)
  RandomPosterization:
    call: changed(layers.RandomPosterization((2, 2), bounding_box_format="xyxy", seed=1), training=True)
  RandomSaturation:
    call: changed(layers.RandomSaturation((0.1, 0.2), bounding_box_format="xyxy", seed=1), training=True)
  RandomSharpness:
    call: changed(layers.RandomSharpness((0.1, 0.2), bounding_box_format="xyxy", seed=1), training=True)
  Solarization:
    call: changed(layers.Solarization(0.1, (0.2, 0.4), bounding_box_format="xyxy", seed=1), training=True)
