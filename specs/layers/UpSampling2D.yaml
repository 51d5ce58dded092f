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
