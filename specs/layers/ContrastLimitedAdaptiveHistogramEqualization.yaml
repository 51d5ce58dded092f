title: ContrastLimitedAdaptiveHistogramEqualization equalizes tiles by clipped histograms, and blends their maps
since: "3.14"
inputs:
  x: {shape: [null, 4, 9, 1], range: [0, 255]}
params: {options: {}}
layers:
  clahe: layers.ContrastLimitedAdaptiveHistogramEqualization(tile_grid_size=(2, 3), **options)
call: clahe(ops.floor(x), training=False)
reference: ref.image.clahe(np.floor(x), 4, (2, 3))
expect:
  # Each map is a running sum of 256 float32 terms.
  tolerance: {rtol: 3e-5}
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 9, 1], dtype: float32}
    known:
      - &integer_limit
        when: {backend: torch, mode: [eager, jit, predict, predict_jit, predict_batches, functional, reload]}
        fails: values
        because: Torch's `one_hot` gives integers, and the limit is cast to their dtype, so a limit below one pixel is 0 and the image is left as it is.
        cause: torch-clahe-truncates-clip-limit
        severity: serious
        owner: keras
      - {<<: *integer_limit, when: {backend: tensorflow, mode: to_next}}  # Read by torch.
  higher_limit_in_training:
    inputs: {x: {values: [[[[9], [200], [31], [32], [255], [90]], [[70], [64], [3], [180], [77], [140]]]], mask: [false]}}
    params: {options: {clip_limit: 40.0}}
    call: clahe(x, training=True)
    reference: ref.image.clahe(x, 40, (2, 3))
    masking: drops
    also: [reload]
    known: [{<<: *integer_limit, when: {backend: torch, mode: [eager, reload]}}]
  another_range_with_channels_first:
    inputs: {x: {shape: [null, 4, 9, 3], range: [0, 255]}}
    params: {options: {value_range: (0, 510), data_format: channels_first}}
    call: ops.moveaxis(clahe(ops.moveaxis(2 * ops.floor(x) + 0.01, 3, 1), training=False), 1, 3)
    reference: 2 * ref.image.clahe(np.floor(x), 4, (2, 3))
    known: [{<<: *integer_limit, when: {backend: torch, mode: eager}}]
  tiles_that_do_not_divide_the_image:
    inputs: {x: {shape: [5, 7, 1], range: [0, 255]}}
    reference: null
    compare: [shape, dtype, values]
    expect: {shape: [5, 7, 1]}
    known: [{<<: *integer_limit, when: {backend: torch, mode: eager}}]
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
  limit_of_one_pixel:
    inputs: {x: [[[[9], [9], [31], [32], [255], [90]], [[70], [64], [3], [3], [77], [140]]]]}
    params: {options: {clip_limit: 128.0}}
    reference: ref.image.clahe(x, 128, (2, 3))
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "another_range_with_channels_first", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-48 50-186 188-215", gives: [42, 336.5511, 531.5092, 674.8931, 88.32816, 536.3636, 474.8807, 238.7228, 416.0742, 793.6514, 14.16408, 733.7366, 274.7832, 64.1354, 839.6095, 7.554176, 63.27628, 236.1685, 428.6909, 576.9283, 265.1477, 514.1529, 36.44346, 766.1171, 127.6748, 81.23518, 84.3459, 328.8479, 870.0589, 155.3132, 280.7799, 25.1122, 368.7888, 763.3969, 234.8541, 134.4426, 157.441, 236.1118, 141.1515, 409.8546, 951.31, 94.52772, 1071.155, 388.8414, 272.3755, 3.331264, 451.8504, 224.4006, 452.8807, 238.9313, 667.2048, 475.3473, 31.86992, 550.5872, 196.4701, 524.256, 676.3708, 271.4226, 152.9005, 906.1145, 18.65011, 328.2188, 146.8, 180.2596, 129.3153, 272.9614, 545.3482, 804.8172, 527.4537, 455.5247, 163.0445, 1178.771, 362.2049, 2.413304, 788.2644, 380.8781, 14.85056, 177.9515, 300.8627, 911.4715, 76.6445, 260.1088, 290.1091, 660.2082, 410.0506, 314.6738, 204.5041, 156.5792, 262.847, 209.0141, 564.4559, 93.5663, 517.2196, 52.1561, 198.374, 210.3722, 18.71042, 623.2208, 632.6659, 1261.605, 325.3357, 440.4133, 155.6905, 460.2277, 227.4519, 131.7393, 194.8113, 678.4382, 277.0688, 727.5359, 104.7982, 69.40843, 670.984, 221.1752, 1423.366, 91.63638, 517.0443, 323.5965, 307.0546, 563.3402, 88.66816, 683.6489, 637.2551, 431.7399, 240.2342, 7.191132, 316.0807, 14.3459, 883.0597, 559.2923, 819.8922, 524.5174, 555.3979, 517.6834, 410.9009, 279.5654, 264.8485, 357.5596, 322.0737, 73.4516, 469.6125, 395.5832, 227.4563, 670.4569, 110.6602, 904.8161, 712.3052, 53.62958, 837.881, 134.345, 705.1546, 466.0769, 450.8462, 38.26992, 635.3456, 375.3659, 525.9025, 1038.561, 260.5943, 364.4968, 633.1141, 442.6283, 357.0981, 547.4981, 571.0393, 209.3301, 94.65722, 319.1764, 527.4999, 401.2506, 574.1594, 212.0317, 646.0643, 34.74354, 746.5518, 94.34148, 528.534, 542.5278, 436.4968, 48.04672, 412.3069, 476.3691, 520.2153, 397.3571, 199.7009, 307.6675, 151.1462, 674.856, 249.8661, 18.42868, 639.8751, 476.8897, 719.5153, 181.4706, 108.2501, 263.6822, 7.014636, 175.1397, 654.8111, 1105.129]}
  - {case: "everywhere", targets: [tensorflow], modes: [to_next], of: "values: output 0", says: "float32", at: "0-48 50-71", gives: [21, 104, 215, 182, 30, 246, 139, 90, 107, 254, 6, 204, 97, 31, 191, 82, 2, 21, 105, 123, 212, 67, 161, 15, 209, 44, 38, 25, 126, 211, 19, 67, 79, 9, 182, 234, 94, 36, 53, 107, 41, 153, 243, 30, 215, 154, 136, 130, 1, 176, 59, 149, 105, 190, 173, 8, 171, 80, 142, 231, 83, 27, 58, 234, 6, 140, 41, 64, 63, 83, 216]}
  - {case: "everywhere", targets: [torch], modes: [eager, functional, jit, predict, predict_batches, predict_jit, reload], of: "values: output 0", says: "float32", at: "0-48 50-71", gives: [21, 104, 215, 182, 30, 246, 139, 90, 107, 254, 6, 204, 97, 31, 191, 82, 2, 21, 105, 123, 212, 67, 161, 15, 209, 44, 38, 25, 126, 211, 19, 67, 79, 9, 182, 234, 94, 36, 53, 107, 41, 153, 243, 30, 215, 154, 136, 130, 1, 176, 59, 149, 105, 190, 173, 8, 171, 80, 142, 231, 83, 27, 58, 234, 6, 140, 41, 64, 63, 83, 216]}
  - {case: "higher_limit_in_training", targets: [torch], modes: [eager, reload], of: "values: output 0", says: "float32", at: "0-3 5-11", gives: [9, 200, 31, 32, 90, 70, 64, 3, 180, 77, 140]}
  - {case: "tiles_that_do_not_divide_the_image", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [5, 7, 1]", gives: [21, 104, 215, 182, 30, 246, 139, 90, 107, 254, 6, 204, 97, 31, 191, 82, 2, 21, 105, 123, 212, 67, 161, 15, 209, 44, 38, 25, 126, 211, 19, 67, 79, 9, 182]}
