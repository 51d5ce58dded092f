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
    known:
      - when: {form: rel_xyxy}
        fails: properties
        cause: random-crop-scales-relative-boxes-by-the-crop
        severity: serious
        owner: keras
        because: Relative boxes are turned into pixels with the size of the crop, and not with that of the image.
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
    known:
      - when: {form: [xywh, rel_xyxy]}
        fails: properties
        cause: random-rotation-misreads-box-format
        severity: serious
        owner: keras
        because: The boxes are taken for xyxy without being converted, and are then converted to the layer's format.
  RandomShear:
    call: box_error(layers.RandomShear((0.125, 0.125), fill_mode="constant", bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
  RandomPerspective:
    call: box_error(layers.RandomPerspective((1.0, 1.0), 0.25, bounding_box_format=form, seed=1), "single" if form == "xyxy" else "batch")
    known:
      - when: {form: [xywh, rel_xyxy]}
        fails: properties
        cause: random-perspective-returns-xyxy-boxes
        severity: serious
        owner: keras
        because: The boxes are converted to xyxy and never converted back.
  RandomShear_of_a_wide_image:
    matrix:
      form: [xyxy]
    call: box_error(layers.RandomShear((0.25, 0.25), fill_mode="constant", bounding_box_format=form, seed=1), "batch", stretch=3)
    known:
      - fails: properties
        cause: random-shear-moves-boxes-in-relative-units
        severity: serious
        owner: keras
        because: Pixels are sheared in pixels and boxes in shares of the height and width, which agree only for a square image.
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "RandomCrop[form=rel_xyxy]", targets: [jax], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [0, 0.66666662693, 4.375, 2.3333334923]}
  - {case: "RandomCrop[form=rel_xyxy]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [2.1875, 0, 4.375, 2.3333334923]}
  - {case: "RandomCrop[form=rel_xyxy]", targets: [tensorflow], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [2.1875, 0, 3.375, 2.3333334923]}
  - {case: "RandomCrop[form=rel_xyxy]", targets: [torch], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [1, 0, 4.375, 2.3333334923]}
  - {case: "RandomPerspective[form=rel_xyxy]", targets: [jax], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [79.880836487, 23.019004822, 158.80722046, 78.756599426]}
  - {case: "RandomPerspective[form=rel_xyxy]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [73.344459534, 22.154912949, 150.68778992, 80.736572266]}
  - {case: "RandomPerspective[form=rel_xyxy]", targets: [tensorflow], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [81.474746704, 25.034498215, 171.34217834, 81.746696472]}
  - {case: "RandomPerspective[form=rel_xyxy]", targets: [torch], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [68.027893066, 23.607357025, 145.06570435, 78.858482361]}
  - {case: "RandomPerspective[form=xywh]", targets: [jax], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [0.30505228043, 0.084917068481, 4.9180030823, 2.0828847885]}
  - {case: "RandomPerspective[form=xywh]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [0.10347127914, 0.012909412384, 4.9395160675, 2.3242902756]}
  - {case: "RandomPerspective[form=xywh]", targets: [tensorflow], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [0.40467166901, 0.420378685, 5.8010578156, 1.7317657471]}
  - {case: "RandomPerspective[form=xywh]", targets: [torch], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [0.43575668335, 0.27917933464, 5.1933498383, 2.4071979523]}
  - {case: "RandomRotation[form=rel_xyxy]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [1.833332777, 8, 6.4166662693, 3]}
  - {case: "RandomRotation[form=xywh]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [0, 4, 1.9999995232, 1]}
  - {case: "RandomShear_of_a_wide_image[form=xyxy]", targets: [jax, tensorflow], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [5, 0, 6, 0]}
  - {case: "RandomShear_of_a_wide_image[form=xyxy]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [2, 0, 6, 0]}
  - {case: "RandomShear_of_a_wide_image[form=xyxy]", targets: [torch], modes: [eager], of: "result: output 0", says: "float64 [4]", gives: [6, 0, 6, 0]}
  - {case: ["RandomCrop[form=rel_xyxy]", "RandomPerspective[form=rel_xyxy]", "RandomPerspective[form=xywh]", "RandomRotation[form=rel_xyxy]", "RandomRotation[form=xywh]", "RandomShear_of_a_wide_image[form=xyxy]"], targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "properties", says: "[0. 1.25]"}
