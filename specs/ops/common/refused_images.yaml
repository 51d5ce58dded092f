title: Image ops refuse a wrong rank, a wrong number of channels and options that they do not have
modes: [eager, symbolic]
cases:
  rgb_to_grayscale_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(x)
    expect: {raises: {type: ValueError, match: rank}}
  rgb_to_grayscale_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(x)
    expect: {raises: {type: ValueError, match: rank}}
  rgb_to_grayscale_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(x, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  rgb_to_hsv_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_hsv(x)
    expect: {raises: {type: ValueError, match: rank}}
  rgb_to_hsv_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_hsv(x)
    expect: {raises: {type: ValueError, match: rank}}
  rgb_to_hsv_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_hsv(x, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  hsv_to_rgb_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.hsv_to_rgb(x)
    expect: {raises: {type: ValueError, match: rank}}
  hsv_to_rgb_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.hsv_to_rgb(x)
    expect: {raises: {type: ValueError, match: rank}}
  hsv_to_rgb_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.hsv_to_rgb(x, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  resize_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.resize(x, (2, 2))
    expect: {raises: {type: ValueError, match: rank}}
  resize_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.resize(x, (2, 2))
    expect: {raises: {type: ValueError, match: rank}}
  resize_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.resize(x, (2, 2), data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  affine_transform_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}, y: {shape: [8]}}
    call: ops.image.affine_transform(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  affine_transform_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}, y: {shape: [8]}}
    call: ops.image.affine_transform(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  affine_transform_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}, y: {shape: [8]}}
    call: ops.image.affine_transform(x, y, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  pad_images_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.pad_images(x, 1, 1, 1, 1)
    expect: {raises: {type: ValueError, match: rank}}
  pad_images_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.pad_images(x, 1, 1, 1, 1)
    expect: {raises: {type: ValueError, match: rank}}
  pad_images_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.pad_images(x, 1, 1, 1, 1, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  crop_images_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.crop_images(x, 1, 1, 1, 1)
    expect: {raises: {type: ValueError, match: rank}}
  crop_images_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.crop_images(x, 1, 1, 1, 1)
    expect: {raises: {type: ValueError, match: rank}}
  crop_images_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.crop_images(x, 1, 1, 1, 1, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  perspective_transform_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}, y: {shape: [4, 2]}, z: {shape: [4, 2]}}
    call: ops.image.perspective_transform(x, y, z)
    expect: {raises: {type: ValueError, match: rank}}
  perspective_transform_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}, y: {shape: [4, 2]}, z: {shape: [4, 2]}}
    call: ops.image.perspective_transform(x, y, z)
    expect: {raises: {type: ValueError, match: rank}}
  perspective_transform_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}, y: {shape: [4, 2]}, z: {shape: [4, 2]}}
    call: ops.image.perspective_transform(x, y, z, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  gaussian_blur_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.gaussian_blur(x)
    expect: {raises: {type: ValueError, match: rank}}
  gaussian_blur_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.gaussian_blur(x)
    expect: {raises: {type: ValueError, match: rank}}
  gaussian_blur_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.gaussian_blur(x, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  elastic_transform_two_axes:
    inputs: {x: {shape: [4, 3], range: [0, 1]}}
    call: ops.image.elastic_transform(x)
    expect: {raises: {type: ValueError, match: rank}}
  elastic_transform_five_axes:
    inputs: {x: {shape: [1, 1, 4, 4, 3], range: [0, 1]}}
    call: ops.image.elastic_transform(x)
    expect: {raises: {type: ValueError, match: rank}}
  elastic_transform_unknown_data_format:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.elastic_transform(x, data_format="sideways")
    expect: {raises: {type: ValueError, match: data_format}}
  rgb_to_grayscale_two_channels:
    inputs: {x: {shape: [1, 4, 4, 2], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(x)
    expect: {raises: {type: ValueError, match: "(?i)channel"}}
  rgb_to_grayscale_four_channels_first:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(x, "channels_first")
    expect: {raises: {type: ValueError, match: "(?i)channel"}}
  rgb_to_hsv_two_channels:
    inputs: {x: {shape: [1, 4, 4, 2], range: [0, 1]}}
    call: ops.image.rgb_to_hsv(x)
    expect: {raises: {type: Exception, match: "(?i)channel|split"}}
  rgb_to_hsv_four_channels_first:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.rgb_to_hsv(x, "channels_first")
    expect: {raises: {type: Exception, match: "(?i)channel|split"}}
  hsv_to_rgb_two_channels:
    inputs: {x: {shape: [1, 4, 4, 2], range: [0, 1]}}
    call: ops.image.hsv_to_rgb(x)
    expect: {raises: {type: Exception, match: "(?i)channel|split"}}
  hsv_to_rgb_four_channels_first:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.hsv_to_rgb(x, "channels_first")
    expect: {raises: {type: Exception, match: "(?i)channel|split"}}
  pad_images_negative:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {bad: [[-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 0], [0, 0, 0, -1], [0, 0, None, 0, -1], [0, 0, 0, None, None, -1]]}
    call: ops.image.pad_images(x, *bad)
    expect: {raises: {type: ValueError, match: ">= 0|negative"}}
  pad_images_not_two_of_three:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {bad: [[0, 0, None, 0], [0, 0, 0, None], [0, 0, 0, 0, 4], [0, 0, 0, 0, None, 4]]}
    call: ops.image.pad_images(x, *bad)
    expect: {raises: {type: ValueError, match: exactly two}}
  crop_images_negative:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {bad: [[-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 0], [0, 0, 0, -1], [0, 0, None, 0, -1], [0, 0, 0, None, None, -1]]}
    call: ops.image.crop_images(x, *bad)
    expect: {raises: {type: ValueError, match: ">= 0|negative"}}
  crop_images_not_two_of_three:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {bad: [[0, 0, None, 0], [0, 0, 0, None], [0, 0, 0, 0, 4], [0, 0, 0, 0, None, 4]]}
    call: ops.image.crop_images(x, *bad)
    expect: {raises: {type: ValueError, match: exactly two}}
  pad_images_target_too_small:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {bad: [[None, 0, 1, 0, 4], [0, None, 0, 1, None, 4], [0, 1, 0, None, None, 4]]}
    call: ops.image.pad_images(x, *bad)
    expect: {raises: {type: ValueError, match: ">= 0|negative"}}
  crop_images_margins_too_wide:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {bad: [[3, 0, 2, 0], [0, 3, 0, 2], [None, 0, 1, 0, 4], [0, None, 0, 1, None, 4]]}
    call: ops.image.crop_images(x, *bad)
    expect: {raises: {type: ValueError, match: ">= 0|negative"}}
  crop_images_unknown_height:
    inputs: {x: {shape: [null, 4, 3], range: [0, 1]}}
    call: ops.image.crop_images(x, 1, 1, 1, 1)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: target_height}}
  crop_images_unknown_width:
    inputs: {x: {shape: [4, null, 3], range: [0, 1]}}
    call: ops.image.crop_images(x, 1, 1, 1, 1)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: target_width}}
  resize_size_is_not_positive:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {bad: [(0, 2), (2, 0), (-1, 2)]}
    call: ops.image.resize(x, bad)
    expect: {raises: {type: ValueError, match: positive height}}
  resize_three_sizes:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.resize(x, (2, 2, 2))
    expect: {raises: {type: ValueError, match: size}}
  resize_unknown_option:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {args: [{interpolation: smooth}, {fill_mode: wrap}]}
    call: ops.image.resize(x, (2, 2), **args)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "interpolation|fill_mode"}}
  affine_transform_unknown_option:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}, y: {shape: [8]}}
    matrix: {args: [{interpolation: smooth}, {fill_mode: smear}]}
    call: ops.image.affine_transform(x, y, **args)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "interpolation|fill_mode"}}
  elastic_transform_unknown_option:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    matrix: {args: [{interpolation: smooth}, {fill_mode: smear}]}
    call: ops.image.elastic_transform(x, **args)
    modes: [eager]
    expect: {raises: {type: ValueError, match: "interpolation|fill_mode"}}
  perspective_transform_unknown_interpolation:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}, y: {shape: [4, 2]}, z: {shape: [4, 2]}}
    call: ops.image.perspective_transform(x, y, z, "smooth")
    modes: [eager]
    expect: {raises: {type: ValueError, match: interpolation}}
  affine_transform_transform_with_three_axes:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}, y: {shape: [1, 1, 8]}}
    call: ops.image.affine_transform(x, y)
    expect: {raises: {type: ValueError, match: transform rank}}
  affine_transform_nine_entries_in_a_batch:
    inputs: {x: {shape: [1, 4, 4, 3], range: [0, 1]}, y: {shape: [1, 9]}}
    call: ops.image.affine_transform(x, y)
    expect: {raises: {type: ValueError, match: "to be 8"}}
  perspective_transform_three_end_points:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}, y: {shape: [4, 2]}, z: {shape: [3, 2]}}
    call: ops.image.perspective_transform(x, y, z)
    expect: {raises: {type: ValueError, match: end_points}}
  perspective_transform_points_differ_in_batch:
    inputs: {x: {shape: [2, 4, 4, 3], range: [0, 1]}, y: {shape: [2, 4, 2]}, z: {shape: [1, 4, 2]}}
    call: ops.image.perspective_transform(x, y, z)
    expect: {raises: {type: ValueError, match: same shape}}
  map_coordinates_too_many_coordinates:
    inputs: {x: {shape: [4, 4], range: [0, 1]}, y: {shape: [3, 2], range: [0, 1]}}
    call: ops.image.map_coordinates(x, y, 1)
    expect: {raises: {type: ValueError, match: coordinates}}
  map_coordinates_one_point:
    inputs: {x: {shape: [4, 4], range: [0, 1]}, y: {shape: [2], range: [0, 1]}}
    call: ops.image.map_coordinates(x, y, 1)
    expect: {raises: {type: ValueError, match: rank}}
  map_coordinates_unknown_fill_mode:
    inputs: {x: {shape: [4, 4], range: [0, 1]}, y: {shape: [2, 2], range: [0, 1]}}
    call: ops.image.map_coordinates(x, y, 1, "smear")
    modes: [eager]
    expect: {raises: {type: ValueError, match: fill_mode}}
  extract_patches_size_is_a_float:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.extract_patches(x, 1.5)
    expect: {raises: {type: TypeError, match: size}}
  extract_patches_one_size:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.extract_patches(x, (2,))
    expect: {raises: {type: ValueError, match: size}}
  extract_patches_3d_two_sizes:
    inputs: {x: {shape: [4, 4, 4, 1], range: [0, 1]}}
    call: ops.image.extract_patches_3d(x, (2, 2))
    modes: [eager]
    expect: {raises: {type: TypeError, match: size}}
  extract_patches_3d_two_strides:
    inputs: {x: {shape: [4, 4, 4, 1], range: [0, 1]}}
    call: ops.image.extract_patches_3d(x, 2, (1, 1))
    modes: [eager]
    expect: {raises: {type: ValueError, match: strides}}
  extract_patches_patch_beyond_the_image:
    inputs: {x: {shape: [2, 2, 1], range: [0, 1]}}
    call: ops.image.extract_patches(x, 3)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: zero or negative}}
  reconstruct_patches_size_is_a_float:
    inputs: {x: {shape: [2, 2, 4], range: [0, 1]}}
    call: ops.image.reconstruct_patches(x, 1.5)
    expect: {raises: {type: TypeError, match: size}}
  reconstruct_patches_output_size_is_a_number:
    inputs: {x: {shape: [2, 2, 4], range: [0, 1]}}
    call: ops.image.reconstruct_patches(x, (2, 2), 4)
    expect: {raises: {type: TypeError, match: output_size}}
  reconstruct_patches_arguments:
    inputs: {x: {shape: [2, 2, 4], range: [0, 1]}}
    matrix:
      args: [{strides: 0}, {strides: (1, 1, 1)}, {reduction: max}, {padding: same}, {output_size: (5, 4)}, {output_size: (5, 4), padding: same}]
    call: ops.image.reconstruct_patches(x, (2, 2), **args)
    expect: {raises: {type: ValueError, match: "strides|reduction|output_size"}}
  reconstruct_patches_two_axes:
    inputs: {x: {shape: [2, 4], range: [0, 1]}}
    call: ops.image.reconstruct_patches(x, (2, 2))
    expect: {raises: {type: ValueError, match: rank}}
  reconstruct_patches_patch_does_not_divide:
    inputs: {x: {shape: [2, 2, 6], range: [0, 1]}}
    call: ops.image.reconstruct_patches(x, (2, 2))
    expect: {raises: {type: ValueError, match: divisible}}
  sobel_edges_one_image:
    inputs: {x: {shape: [4, 4, 3], range: [0, 1]}}
    call: ops.image.sobel_edges(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  ssim_first_with_two_axes:
    inputs: {x: {shape: [4, 4], range: [0, 1]}, y: {shape: [4, 4, 1], range: [0, 1]}}
    call: ops.image.ssim(x, y, filter_size=2)
    expect: {raises: {type: ValueError, match: rank}}
  ssim_second_with_two_axes:
    inputs: {x: {shape: [4, 4, 1], range: [0, 1]}, y: {shape: [4, 4], range: [0, 1]}}
    call: ops.image.ssim(x, y, filter_size=2)
    expect: {raises: {type: ValueError, match: rank}}
