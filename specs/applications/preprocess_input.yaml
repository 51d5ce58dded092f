title: Each family's preprocess_input scales and centres pixels as its weights were trained
issue: https://github.com/keras-team/keras/issues/21749
inputs: {x: {shape: [2, 2, 4, 3], range: [0, 255]}}
define:
  caffe: x[..., ::-1] - [103.939, 116.779, 123.68]
  torch: (x / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
  styles: dict(caffe=caffe, torch=torch, tf=x / 127.5 - 1)
expect: {tolerance: {rtol: 1e-5, atol: 1e-4}}
modes: [eager]
cases:
  tensor:
    matrix: &styles {mode: [caffe, torch, tf]}
    call: keras.applications.imagenet_utils.preprocess_input(x * 1, mode=mode)
    reference: styles[mode]
    modes: [eager, symbolic, jit, functional]
  array:
    matrix: *styles
    call: keras.applications.imagenet_utils.preprocess_input(ops.convert_to_numpy(x).copy(), mode=mode)
    reference: styles[mode]
  bytes:
    matrix: *styles
    inputs: {x: {shape: [2, 4, 3], range: [0, 255], dtype: uint8}}
    call: keras.applications.imagenet_utils.preprocess_input(ops.convert_to_numpy(x), mode=mode)
    reference: styles[mode]
    expect: {dtype: float32}
  channels_first:
    matrix: {<<: *styles, batch: [true, false], array: [true, false]}
    call: 'keras.applications.imagenet_utils.preprocess_input((lambda y: ops.convert_to_numpy(y).copy() if array else y)(ops.moveaxis(x if batch else x[0], -1, -3) * 1), "channels_first", mode)'
    reference: np.moveaxis(styles[mode] if batch else styles[mode][0], -1, -3)
  like_caffe:
    call: '[one.preprocess_input(x * 1) for one in (keras.applications.vgg16, keras.applications.vgg19, keras.applications.resnet)]'
    reference: (caffe,) * 3
  like_torch:
    call: keras.applications.densenet.preprocess_input(x * 1)
    reference: torch
  between_minus_one_and_one:
    call: >-
      [one.preprocess_input(x * 1) for one in (keras.applications.inception_v3, keras.applications.inception_resnet_v2,
      keras.applications.mobilenet, keras.applications.mobilenet_v2, keras.applications.nasnet, keras.applications.resnet_v2,
      keras.applications.xception)]
    reference: (styles["tf"],) * 7
  left_to_the_model:
    call: '[one.preprocess_input(x * 1) for one in (keras.applications.efficientnet, keras.applications.efficientnet_v2, keras.applications.mobilenet_v3, keras.applications.convnext)]'
    reference: (x,) * 4
  unknown_option:
    matrix: {options: [{mode: other}, {data_format: other}]}
    call: keras.applications.imagenet_utils.preprocess_input(x, **options)
    expect: {raises: ValueError}
  predictions_of_other_classes:
    call: keras.applications.imagenet_utils.decode_predictions(ops.ones((2, 10)))
    expect: {raises: {type: ValueError, match: "1000"}}
