title: Outside training, a random image layer leaves images, labels, segmentation masks and boxes as they are
python: scenes.py
modes: [eager]
expect: {values: nothing, dtype: string}
cases:
  RandomBrightness:
    call: changed(layers.RandomBrightness((0.2, 0.4), bounding_box_format="xyxy"), training=False)
  RandomColorDegeneration:
    call: changed(layers.RandomColorDegeneration((0.5, 0.9), bounding_box_format="xyxy"), training=False)
  RandomColorJitter:
    call: changed(layers.RandomColorJitter(brightness_factor=(0.2, 0.4), hue_factor=0.3, bounding_box_format="xyxy"), training=False)
  RandomContrast:
    call: changed(layers.RandomContrast((0.2, 0.4), bounding_box_format="xyxy"), training=False)
  RandomErasing:
    call: changed(layers.RandomErasing((1.0, 1.0), (0.2, 0.3), 0.0, bounding_box_format="xyxy"), training=False)
  RandomGaussianBlur:
    call: changed(layers.RandomGaussianBlur((1.0, 1.0), 3, (0.5, 1.0), bounding_box_format="xyxy"), training=False)
  RandomGrayscale:
    call: changed(layers.RandomGrayscale(1.0, bounding_box_format="xyxy"), training=False)
  RandomHue:
    call: changed(layers.RandomHue((0.2, 0.4), bounding_box_format="xyxy"), training=False)
  RandomInvert:
    call: changed(layers.RandomInvert((1.0, 1.0), bounding_box_format="xyxy"), training=False)
  RandomPosterization:
    call: changed(layers.RandomPosterization((2, 2), bounding_box_format="xyxy"), training=False)
  RandomSaturation:
    call: changed(layers.RandomSaturation((0.1, 0.2), bounding_box_format="xyxy"), training=False)
  RandomSharpness:
    call: changed(layers.RandomSharpness((0.1, 0.2), bounding_box_format="xyxy"), training=False)
  Solarization:
    call: changed(layers.Solarization(0.1, (0.2, 0.4), bounding_box_format="xyxy"), training=False)
  RandomFlip:
    call: changed(layers.RandomFlip("horizontal", bounding_box_format="xyxy"), training=False)
  RandomTranslation:
    call: changed(layers.RandomTranslation((0.25, 0.25), (-0.125, -0.125), fill_mode="constant", bounding_box_format="xyxy"), training=False)
  RandomZoom:
    call: changed(layers.RandomZoom((0.25, 0.25), (-0.25, -0.25), fill_mode="constant", bounding_box_format="xyxy"), training=False)
  RandomRotation:
    call: changed(layers.RandomRotation((0.25, 0.25), fill_mode="constant", bounding_box_format="xyxy"), training=False)
  RandomShear:
    call: changed(layers.RandomShear((0.125, 0.125), fill_mode="constant", bounding_box_format="xyxy"), training=False)
  RandomPerspective:
    call: changed(layers.RandomPerspective((1.0, 1.0), 0.25, bounding_box_format="xyxy"), training=False)
  RandomElasticTransform:
    call: changed(layers.RandomElasticTransform((1.0, 1.0)), training=False)
  CutMix:
    call: changed(layers.CutMix(), training=False)
  MixUp:
    call: changed(layers.MixUp(bounding_box_format="xyxy"), training=False)
  Mosaic:
    call: changed(layers.Mosaic(bounding_box_format="xyxy"), training=False)
  AugMix:
    call: changed(layers.AugMix(num_chains=1, bounding_box_format="xyxy"), training=False)
  RandAugment:
    call: changed(layers.RandAugment(bounding_box_format="xyxy"), training=False)
