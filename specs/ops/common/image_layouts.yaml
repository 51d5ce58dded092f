title: An image op gives the same picture for one image as for a batch, and follows the global data format
inputs: {x: {shape: [2, 3, 4, 6], range: [0, 1]}}
config: {image_data_format: channels_first}
matrix: {batched: [true, false]}
define: {last: "np.moveaxis(x, 1, -1)"}
modes: [eager, symbolic]
cases:
  rgb_to_grayscale:
    call: ops.image.rgb_to_grayscale(x if batched else x[0])
    reference: np.moveaxis(last @ [[0.299], [0.587], [0.114]], -1, 1)[np.s_[:] if batched else 0]
    # The standard gives the weights to three decimals.
    expect: {tolerance: {atol: 5e-4}}
  rgb_to_grayscale_of_gray:
    call: ops.image.rgb_to_grayscale(x if batched else x[0])
    reference: np.moveaxis(last, -1, 1)[np.s_[:] if batched else 0]
    inputs: {x: {shape: [2, 1, 4, 6]}}
  rgb_to_hsv:
    call: ops.image.rgb_to_hsv(x if batched else x[0])
    reference: np.moveaxis(ref.image.rgb_to_hsv(last), -1, 1)[np.s_[:] if batched else 0]
  hsv_to_rgb:
    call: ops.image.hsv_to_rgb(x if batched else x[0])
    reference: np.moveaxis(ref.image.hsv_to_rgb(last), -1, 1)[np.s_[:] if batched else 0]
  resize:
    call: ops.image.resize(x if batched else x[0], (5, 7))
    reference: np.moveaxis(ref.image.resize(last, (5, 7)), -1, 1)[np.s_[:] if batched else 0]
  resize_padded_sideways:
    call: ops.image.resize(x if batched else x[0], (4, 8), pad_to_aspect_ratio=True, fill_value=7)
    reference: np.moveaxis(np.pad(last, [(0, 0), (0, 0), (1, 1), (0, 0)], constant_values=7), -1, 1)[np.s_[:] if batched else 0]
  resize_padded_upwards:
    call: ops.image.resize(x if batched else x[0], (6, 6), pad_to_aspect_ratio=True, fill_value=7)
    reference: np.moveaxis(np.pad(last, [(0, 0), (1, 1), (0, 0), (0, 0)], constant_values=7), -1, 1)[np.s_[:] if batched else 0]
  resize_cropped_sideways:
    call: ops.image.resize(x if batched else x[0], (4, 4), crop_to_aspect_ratio=True)
    reference: np.moveaxis(last[:, :, 1:5], -1, 1)[np.s_[:] if batched else 0]
  resize_cropped_upwards:
    call: ops.image.resize(x if batched else x[0], (2, 6), crop_to_aspect_ratio=True)
    reference: np.moveaxis(last[:, 1:3], -1, 1)[np.s_[:] if batched else 0]
  pad_images:
    call: ops.image.pad_images(x if batched else x[0], None, 2, 1, None, 7, 9)
    reference: np.moveaxis(np.pad(last, [(0, 0), (2, 1), (2, 1), (0, 0)]), -1, 1)[np.s_[:] if batched else 0]
  crop_images:
    call: ops.image.crop_images(x if batched else x[0], None, 2, 1, None, 2, 3)
    reference: np.moveaxis(last[:, 1:3, 2:5], -1, 1)[np.s_[:] if batched else 0]
  extract_patches:
    call: ops.image.extract_patches(x if batched else x[0], (2, 3), strides=(1, 2))
    reference: np.moveaxis(ref.image.patches(last, (2, 3), (1, 2)), -1, 1)[np.s_[:] if batched else 0]
  extract_patches_dilated:
    call: ops.image.extract_patches(x if batched else x[0], 2, strides=1, dilation_rate=2)
    reference: np.moveaxis(ref.image.patches(last, (2, 2), 1, 2), -1, 1)[np.s_[:] if batched else 0]
  extract_patches_3d:
    call: ops.image.extract_patches_3d(x if batched else x[0], 2, strides=1)
    reference: np.moveaxis(ref.image.patches(last, (2, 2, 2), 1), -1, 1)[np.s_[:] if batched else 0]
    inputs: {x: {shape: [2, 1, 2, 3, 4]}}
  affine_transform:
    call: ops.image.affine_transform(x if batched else x[0], t if batched else t[0], fill_mode="nearest")
    reference: np.moveaxis(ref.image.warp(last, t, fill_mode="nearest"), -1, 1)[np.s_[:] if batched else 0]
    inputs: {t: [[1, 0, 0.5, 0, 1, 0.25, 0, 0], [0.9, 0, 0, 0, 0.8, 0, 0, 0]]}
  elastic_transform:
    call: ops.image.elastic_transform(x if batched else x[0], alpha=0.0, seed=1)
    reference: np.moveaxis(last, -1, 1)[np.s_[:] if batched else 0]
  gaussian_blur_of_one_pixel:
    call: ops.image.gaussian_blur(x if batched else x[0], (1, 1))
    reference: np.moveaxis(last, -1, 1)[np.s_[:] if batched else 0]
  # The documentation leaves open to which side an even window leans, so the backends only have to agree.
  gaussian_blur_with_even_sizes:
    call: ops.image.gaussian_blur(x if batched else x[0], (2, 4))
    compare: [shape, dtype, values]
  ssim:
    inputs: {y: {shape: [2, 3, 4, 6], range: [0, 1]}}
    call: ops.image.ssim(*((x, y) if batched else (x[0], y[0])), filter_size=3)
    reference: ref.image.ssim(last, np.moveaxis(y, 1, -1), filter_size=3)[np.s_[:] if batched else 0]
