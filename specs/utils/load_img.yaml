title: An image keeps its pixels through array_to_img, save_img, load_img and img_to_array
needs: PIL
inputs: {x: {shape: [2, 4, 3], range: [0, 255], dtype: int32}}
layers: {pixels: ops.convert_to_numpy(x)}
modes: [eager]
cases:
  in_memory:
    call: keras.utils.img_to_array(keras.utils.array_to_img(pixels, scale=False))
    reference: x
    expect: {dtype: float32}
  channels_first:
    call: keras.utils.img_to_array(keras.utils.array_to_img(pixels.transpose(2, 0, 1), "channels_first", scale=False), "channels_first", "uint8")
    reference: x.transpose(2, 0, 1)
    expect: {dtype: uint8}
  scaled_to_the_full_range:
    call: keras.utils.img_to_array(keras.utils.array_to_img([[[-1.0], [0.0], [4.0]]]))
    expect: {values: [[[0], [51], [255]]]}
  in_a_file:
    steps:
      save: keras.utils.save_img("a.png", pixels, scale=False)
      load: {call: "keras.utils.img_to_array(keras.utils.load_img('a.png'))", reference: x}
      enlarged: {call: "keras.utils.img_to_array(keras.utils.load_img('a.png', target_size=(4, 12)))", reference: "x.repeat(2, 0).repeat(3, 1)"}
      cropped: {call: "keras.utils.img_to_array(keras.utils.load_img('a.png', target_size=(2, 2), keep_aspect_ratio=True))", reference: "x[:, 1:3]"}
      opaque: {call: "keras.utils.img_to_array(keras.utils.load_img('a.png', color_mode='rgba'))", reference: "np.dstack([x, np.full((2, 4), 255)])"}
      grey: keras.utils.img_to_array(keras.utils.load_img("a.png", color_mode="grayscale")).shape
    reference: (2, 4, 1)
  jpeg_has_no_alpha:
    matrix: {name: [a.jpg, a.jpeg], given: [None, jpg, jpeg]}
    steps:
      save: keras.utils.save_img(name, pixels[..., [0, 1, 2, 2]], file_format=given)
      load: keras.utils.load_img(name).format
    reference: '"JPEG"'
  not_an_image:
    matrix: {shape: [[2, 12], [2, 6, 2], [1, 2, 4, 3]]}
    call: keras.utils.array_to_img(pixels.reshape(shape))
    expect: {raises: ValueError}
  unknown_option:
    matrix: {options: [{color_mode: cmyk}, {interpolation: other}]}
    steps:
      save: keras.utils.save_img("a.png", pixels)
      load: keras.utils.load_img("a.png", target_size=(3, 3), **options)
    expect: {raises: ValueError}
