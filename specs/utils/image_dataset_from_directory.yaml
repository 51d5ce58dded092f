title: A folder of images gives each at the size, in the colours and in the layout that are asked for
python: folders.py
needs: [tensorflow, PIL]
params: {plain: {shuffle: False, verbose: False}}
define:
  colours: np.outer([1, 2, 3], [10, 20, 30])[:, None, None]
modes: [eager]
cases:
  inferred:
    matrix: {interpolation: [bilinear, nearest]}
    call: joined(keras.utils.image_dataset_from_directory(images(2, 1), image_size=(3, 5), interpolation=interpolation, batch_size=2, **plain))
    reference: (np.broadcast_to(colours, (3, 3, 5, 3)), np.array([0, 0, 1]))
  channels_first:
    call: joined(keras.utils.image_dataset_from_directory(images(3), labels=None, image_size=(2, 5), data_format="channels_first", **plain))
    reference: np.moveaxis(np.broadcast_to(colours, (3, 2, 5, 3)), -1, 1)
  one_size_for_both_sides:
    matrix: {mode: [grayscale, rgba]}
    call: joined(keras.utils.image_dataset_from_directory(images(3), labels=None, image_size=2, color_mode=mode, **plain)).shape
    reference: (3, 2, 2, 1 if mode == "grayscale" else 4)
  cropped:
    call: joined(keras.utils.image_dataset_from_directory(images(3), labels=None, image_size=(4, 4), crop_to_aspect_ratio=True, **plain))
    reference: np.broadcast_to(colours, (3, 4, 4, 3))
  padded:
    call: joined(keras.utils.image_dataset_from_directory(images(3), labels=None, image_size=(4, 4), pad_to_aspect_ratio=True, **plain))
    reference: np.pad(np.broadcast_to(colours, (3, 2, 4, 3)), [(0, 0), (1, 1), (0, 0), (0, 0)])
  split:
    call: '[joined(part)[1] for part in keras.utils.image_dataset_from_directory(images(2, 2), image_size=2, validation_split=0.25, subset="both", **plain)]'
    reference: (np.array([0, 0, 1]), np.array([1]))
  refused:
    matrix:
      options:
        - {labels: other}
        - {label_mode: binary}
        - {color_mode: cmyk}
        - {image_size: [1, 2, 3]}
        - {interpolation: other}
        - {crop_to_aspect_ratio: True, pad_to_aspect_ratio: True}
        - {validation_split: 0.1, subset: both, seed: 1}
    call: keras.utils.image_dataset_from_directory(images(1, 1, 1), **options)
    expect: {raises: ValueError}
  no_images:
    call: keras.utils.image_dataset_from_directory(texts(1, 1))
    expect: {raises: {type: ValueError, match: No images}}
