title: UpSampling2D repeats rows and columns, or interpolates between them
inputs:
  x: {shape: [null, 4, 5, 3]}
params: {options: {size: (3, 2)}}
layers:
  repeat: layers.UpSampling2D(**options)
call: repeat(x)
reference: x.repeat(3, 1).repeat(2, 2)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 4, 5, 3]
        mask: [[true, true, true, false], [true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 12, 10, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  default:
    params: {options: {}}
    reference: x.repeat(2, 1).repeat(2, 2)
  channels_first:
    params: {options: {size: (2, 3), data_format: channels_first}}
    reference: x.repeat(2, 2).repeat(3, 3)
    also: [reload]
  bilinear:
    params: {options: {size: (3, 2), interpolation: bilinear}}
    reference: scipy.ndimage.zoom(x, (1, 3, 2, 1), order=1, mode="nearest", grid_mode=True)
    also: [jit, reload]
  other_interpolations:
    matrix: {method: [bicubic, lanczos3, lanczos5]}
    layers:
      repeat: layers.UpSampling2D((3, 2), interpolation=method)
    reference: ref.image.resize(x, (12, 10), method)
    except:
      - when: {backend: tensorflow, method: bicubic, mode: eager}
        expect: {tolerance: {atol: 1e-3}}
        because: TensorFlow's kernel reads the cubic weights from a table with 1,024 steps to the pixel. Use `ops.image.scale_and_translate` for exact weights.
    known:
      - when: {backend: torch, method: bicubic, mode: eager}
        fails: values
        because: Torch's cubic kernel has a = -0.75 and repeats the edge, where the other backends have Keys's a = -0.5.
        cause: torch-bicubic-resize-uses-another-kernel
        severity: serious
        owner: keras
  unknown_size:
    inputs: {x: {shape: [null, null, null, 3]}}
    expect: {shape: [null, null, null, 3]}
  nan:
    inputs: {x: [[[[1], [nan], [inf]]]]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      repeat: layers.UpSampling2D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_four_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "other_interpolations[method=bicubic]", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-719", gives: [0.005880899, -0.06015745, 1.918116, 0.1749738, -0.2383469, 0.3641735, 1.264218, -1.180117, -1.819085, 1.388615, 0.4341851, 0.4633109, 0.02999582, -0.1836377, 2.061044, -0.6403907, -1.892809, -1.434124, -0.9612116, 1.873841, -0.4980016, 0.1430301, -0.6091934, -2.228652, -0.626613, -2.825059, -1.357096, 0.078608, 0.5201821, -1.403968, -0.6953837, -0.7348904, -0.9788512, -1.443616, -3.507674, -0.2183244, -0.1249008, -0.7934076, -1.948217, -2.504802, -0.7227983, -1.684456, -4.232107, -2.253891, 1.6711, -1.032581, -1.704141, -1.248501, -1.742744, 1.555608, -3.787096, -3.445137, 0.1184564, 0.2207103, -3.266719, -2.173625, -0.5306543, 0.6453913, -2.087489, -2.356046, 0.15914, -0.06844292, -1.417595, -3.715488, -0.4777839, 1.29709, 1.244506, -1.825774, -1.209635, -0.4550826, -1.826256, -2.151028, -0.5345876, -0.916984, 1.073367, -0.3068654, -2.083061, -1.091069, -1.195805, -1.070526, -0.4852464, 1.181436, 0.702006, 0.6639691, -0.3437123, -1.887055, -4.462922, -0.5831534, 0.5753751, -1.841273, -0.06306379, 0.8233502, 0.482358, -2.675111, -1.605999, -1.229534, 0.3585316, 0.8582539, -0.06740672, -0.001522238, -0.4868998, -1.173557, -0.6387193, -0.4237916, -2.244535, -0.5258543, 1.462527, 2.647774, 2.012428, -1.031755, -1.429344, -1.784893, -1.584636, -3.280255, 1.101674, 1.811929, 3.7426, -0.5737787, -0.4017246, -1.517556, -1.734029, -2.037549, -0.5806499, 1.565099, 3.210523, 0.1887504, -0.7485243, -0.1971848, -1.890488, -2.257457, -0.4174436, 1.005477, 1.342148, -0.04435141, 1.321875, -0.5107325, -1.478056, -2.289577, -0.9606178, -1.002134, 0.671328, 0.04917708, -0.005365129, -2.019812, -0.186822, -1.787755, -1.678452, -1.008952, -1.204039, -0.1398566, -0.765072, -1.338691, -1.107678, -1.46436, -1.670171, -0.9149878, -1.729705, -0.9491431, 0.4055507, -2.084884, -1.848881, -2.972129, -1.013419, -1.193574, -3.296739, -1.567896, 0.04337417, 0.1049588, -1.77202, -2.019135, -0.9267308, -0.7606966, -0.7576279, -2.383219, -1.270281, 1.831804, 0.9841904, -1.073758, -1.454385, -2.088937, -0.6264734, -0.2280348, -1.132366, 0.8995986, 2.542297, 0.09286896, -1.351075, -2.301216, -0.343502, 0.1176396, -0.9905971, 0.1022337, 2.668017, 2.352692, -1.695706, -1.519502, -2.527719, 0.4813879, 0.8251967, -3.000027]}
