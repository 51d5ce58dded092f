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
    known:
      - when: {backend: torch, method: bicubic, mode: eager}
        fails: values
        because: Torch's cubic kernel has a = -0.75 and repeats the edge, where the other backends have Keys's a = -0.5.
        cause: torch-bicubic-resize-uses-another-kernel
        severity: serious
        owner: keras
  antialias:
    params: {args: {antialias: True}}
    also: [jit]
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: raises
        match: ScaleAndTranslate
        because: With antialiasing, TensorFlow resizes with ScaleAndTranslate, which has no XLA kernel.
        cause: tensorflow-antialiased-resize-does-not-compile
        severity: serious
        owner: tensorflow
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
    known:
      - when: {backend: [jax, numpy], mode: eager}
        fails: values
        because: Each axis is resized by a dense matrix product, whose zeros times NaN fill the whole channel.
        cause: resize-by-matrix-product-spreads-nan
        severity: edge
        owner: keras
  cropped_and_padded:
    params: {args: {crop_to_aspect_ratio: True, pad_to_aspect_ratio: True}}
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "antialias", targets: [tensorflow], modes: [jit], of: "raises", says: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_run[_XlaMustCompile=true,config_proto=,executor_type=] on XLA_CPU_JIT: ScaleAndTranslate (No registered 'ScaleAndTranslate' OpKernel for XLA_CPU_JIT devices compatible with no ..."}
  - {case: "methods[method=bicubic]", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-89", gives: [1.524283, 1.179348, 2.045875, 2.054955, 1.010494, 1.832095, 1.339857, 1.149355, 1.246632, 1.668422, 1.236172, 1.24837, 1.318007, 1.161248, 1.436899, 1.365974, 1.082004, 1.228507, 1.800641, 1.390201, 1.277212, 1.012249, 1.437003, 1.280236, 1.610676, 1.208562, 1.349892, 1.704065, 1.461363, 1.521649, 1.419051, 1.651576, 1.534133, 1.707204, 1.210013, 1.549698, 1.464792, 1.379321, 1.085432, 1.876196, 1.699804, 1.826941, 1.485012, 0.9330082, 1.662988, 1.39305, 1.526314, 1.773512, 1.216578, 1.168955, 1.472142, 1.565315, 0.9674919, 1.363118, 1.676194, 1.58872, 1.392843, 1.196752, 1.816402, 1.456778, 1.779307, 1.193019, 1.846327, 1.444852, 1.693288, 1.709455, 1.213901, 1.441855, 1.781754, 1.775417, 1.579052, 1.789012, 1.353655, 1.610519, 1.789426, 1.537404, 1.191833, 1.720335, 1.651706, 1.79002, 1.330086, 1.871653, 1.358986, 1.0122, 2.030957, 2.047958, 1.05746, 1.664902, 1.722177, 1.140281]}
  - {case: "nan_stays_near", targets: [jax, numpy], modes: [eager], of: "values: output 0", says: "float32", at: "1", gives: [nan]}
