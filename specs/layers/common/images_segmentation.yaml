title: A layer that moves pixels never blends the classes of a segmentation mask
python: scenes.py
modes: [eager]
expect: {values: [0, 7]}
cases:
  CenterCrop:
    call: classes(layers.CenterCrop(10, 12))
  RandomCrop:
    call: classes(layers.RandomCrop(8, 9, seed=1))
  Resizing:
    call: classes(layers.Resizing(18, 24))
  RandomFlip:
    call: classes(layers.RandomFlip("horizontal", seed=1))
  RandomTranslation:
    call: classes(layers.RandomTranslation((0.25, 0.25), (-0.125, -0.125), fill_mode="constant", seed=1))
  RandomZoom:
    call: classes(layers.RandomZoom((0.25, 0.25), (-0.25, -0.25), fill_mode="constant", seed=1))
  RandomRotation:
    call: classes(layers.RandomRotation((0.25, 0.25), fill_mode="constant", seed=1))
  RandomShear:
    call: classes(layers.RandomShear((0.125, 0.125), fill_mode="constant", seed=1))
  RandomPerspective:
    call: classes(layers.RandomPerspective((1.0, 1.0), 0.25, seed=1))
  RandomElasticTransform:
    call: classes(layers.RandomElasticTransform((1.0, 1.0), seed=1))
  CutMix:
    call: classes(layers.CutMix(seed=1))
  Mosaic:
    call: classes(layers.Mosaic(seed=1))
  CenterCrop_that_enlarges:
    call: classes(layers.CenterCrop(18, 24))
  RandomCrop_that_enlarges:
    call: classes(layers.RandomCrop(18, 24, seed=1))
