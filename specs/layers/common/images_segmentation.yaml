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
    known:
      - when: {backend: [jax, tensorflow, torch]}
        fails: raises
        cause: elastic-transform-refuses-integer-masks
        severity: serious
        owner: keras
        because: The transform draws its displacements in the dtype of the image, which for a segmentation mask is an integer.
  CutMix:
    call: classes(layers.CutMix(seed=1))
  Mosaic:
    call: classes(layers.Mosaic(seed=1))
  CenterCrop_that_enlarges:
    call: classes(layers.CenterCrop(18, 24))
  RandomCrop_that_enlarges:
    call: classes(layers.RandomCrop(18, 24, seed=1))
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "RandomElasticTransform", targets: [jax], modes: [eager], of: "raises", says: "ValueError: dtype argument to `normal` must be a float or complex dtype, got int32"}
  - {case: "RandomElasticTransform", targets: [tensorflow], modes: [eager], of: "raises", says: "TypeError: Cannot convert 0.0 to EagerTensor of dtype int32"}
  - {case: "RandomElasticTransform", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: \"normal_kernel_cpu\" not implemented for 'Int'"}
