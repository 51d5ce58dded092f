title: resize stretches images edge to edge, with pixel centres at the half integers
inputs:
  x: {shape: [null, 4, 7, 3], range: [1, 2]}
params: {args: {}}
call: ops.image.resize(x, (7, 3), **args)
reference: ref.image.resize(x, (7, 3), **args)
modes: [eager, symbolic]
cases:
  bilinear:
    also: [traced, jit, grad]
    expect: {shape: [null, 7, 3, 3], dtype: float32, grad: {x: numeric}}
  methods:
    matrix: {method: [nearest, bicubic, lanczos3, lanczos5]}
    call: ops.image.resize(x, (5, 3), method)
    reference: ref.image.resize(x, (5, 3), method)
    except:
      - when: {backend: tensorflow, method: bicubic}
        expect: {tolerance: {atol: 1e-3}}
        because: TensorFlow's kernel reads the cubic weights from a table with 1,024 steps to the pixel. Use scale_and_translate for exact weights.
  antialias:
    params: {args: {antialias: True}}
    also: [jit]
  cropped:
    call: ops.image.resize(x, (8, 6), crop_to_aspect_ratio=True)
    reference: ref.image.resize(x[:, :, 2:5], (8, 6))
  padded:
    call: ops.image.resize(x, (4, 3), pad_to_aspect_ratio=True, fill_value=7)
    inputs: {x: {shape: [null, 4, 6, 3], range: [1, 2]}}
    reference: ref.image.resize(np.pad(x, [(0, 0), (2, 2), (0, 0), (0, 0)], constant_values=7), (4, 3))
  one_image_with_channels_first:
    call: ops.image.resize(ops.moveaxis(x[0], 2, 0), (7, 3), data_format="channels_first")
    reference: np.moveaxis(ref.image.resize(x, (7, 3))[0], 2, 0)
  halves:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  bytes_are_rounded:
    inputs: {x: {values: [[[0], [255]]], dtype: uint8}}
    call: ops.image.resize(x, (1, 4))
    expect: {dtype: uint8, values: [[[0], [64], [191], [255]]]}
  nan_stays_near:
    inputs: {x: [[[[nan], [1], [2], [3]]]]}
    call: ops.image.resize(x, (1, 2))
    expect: {values: [[[[nan], [2.5]]]]}
  cropped_and_padded:
    params: {args: {crop_to_aspect_ratio: True, pad_to_aspect_ratio: True}}
    expect: {raises: ValueError}
