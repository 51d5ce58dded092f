title: A box still surrounds its object after a layer has moved the pixels
python: scenes.py
modes: [eager]
matrix: {form: [xyxy, xywh, rel_xyxy]}
# The object is found in the segmentation mask, which has whole pixels and so is off by up to one.
expect: {shape: [4], range: [0, 1.25]}
cases:
  CenterCrop:
    call: box_error(layers.CenterCrop(10, 12, bounding_box_format=form), "single" if form == "xyxy" else "batch")
  RandomCrop:
    call: box_error(layers.RandomCrop(8, 9, bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  Resizing:
    call: box_error(layers.Resizing(18, 24, bounding_box_format=form), "single" if form == "xyxy" else "batch")
  RandomFlip:
    call: box_error(layers.RandomFlip("horizontal", bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  RandomTranslation:
    call: box_error(layers.RandomTranslation((0.25, 0.25), (-0.125, -0.125), fill_mode="constant", bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  RandomZoom:
    call: box_error(layers.RandomZoom((0.25, 0.25), (-0.25, -0.25), fill_mode="constant", bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  RandomRotation:
    call: box_error(layers.RandomRotation((0.25, 0.25), fill_mode="constant", bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  RandomShear:
    call: box_error(layers.RandomShear((0.125, 0.125), fill_mode="constant", bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  RandomPerspective:
    call: box_error(layers.RandomPerspective((1.0, 1.0), 0.25, bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  RandomShear_of_a_wide_image:
    matrix:
      form: [xyxy]
    call: box_error(layers.RandomShear((0.25, 0.25), fill_mode="constant", bounding_box_format=form, seed=1), "batch", stretch=3)
