title: space_to_depth gathers each block of pixels into the channels of one, row by row
since: "3.14"
inputs:
  x: {shape: [null, 8, 10, 3]}
call: ops.space_to_depth(x, 2)
reference: x.reshape(2, 4, 2, 5, 2, 3).swapaxes(2, 3).reshape(2, 4, 5, 12)
cases:
  channels_last:
    expect: {shape: [null, 4, 5, 12], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  channels_first:
    inputs: {x: {shape: [null, 1, 12, 15]}}
    call: ops.space_to_depth(x, 3, data_format="channels_first")
    reference: x.reshape(2, 4, 3, 5, 3).transpose(0, 2, 4, 1, 3).reshape(2, 9, 4, 5)
  channels_first_undoes_pixel_shuffle:
    inputs: {x: {shape: [null, 3, 8, 10]}}
    call: ops.space_to_depth(x, 2, data_format="channels_first")
    reference: x.reshape(2, 3, 4, 2, 5, 2).transpose(0, 1, 3, 5, 2, 4).reshape(2, 12, 4, 5)
    known:
      - when: {backend: tensorflow, mode: [eager, jit]}
        fails: values
        because: The TensorFlow backend keeps the order of `channels_last`, where the place in the block varies slowest along the channels; on the others it varies fastest.
        cause: tensorflow-depth-to-space-channel-order
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {x: [[[[nan], [1]], [[inf], [-inf]]]]}
    expect: {values: [[[[nan, 1, inf, -inf]]]]}
  refused_block_sizes:
    matrix: {block: [1, 3]}
    call: ops.space_to_depth(x, block)
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "at least 2|divisible by|cannot reshape|invalid for input of size"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "channels_first_undoes_pixel_shuffle", targets: [tensorflow], modes: [eager, jit], of: "values: output 0", says: "float32", at: "20-219 260-459", gives: [-0.8305104, -1.58877, -1.417808, -0.08042235, 1.427957, 2.466982, -0.8893565, 1.680053, 1.972096, -0.935572, -0.349402, -1.753826, 0.2895697, -1.073543, -0.2085607, -0.4872828, -0.6746117, 0.4089346, 1.412505, 1.86639, 0.2725919, 1.364317, 0.3405135, -1.941152, -0.490767, -0.7687238, 0.2750014, -2.051739, -2.036382, -1.96983, -0.9426876, 0.9457134, 0.69923, -0.3213116, 0.2415335, 0.7348058, -0.02547909, -0.7014178, -0.3981291, -1.284666, 1.296543, 1.787732, 1.576412, 0.1492579, -2.152981, -1.381377, 2.323927, 0.147606, 0.7946108, -0.6573341, -2.042264, -1.107739, -1.820088, -0.08339865, -1.245476, 1.041904, -1.119931, -0.9021666, 1.942954, 0.03463551, -0.1757518, -1.338133, -2.01795, -1.694514, -1.15873, 0.4937411, -2.68928, 0.9060336, 0.2443696, -0.2371699, 0.1064423, 0.8220832, -0.2469369, 0.1990565, -0.224442, -1.369551, 1.375328, -0.3492496, -0.3355811, 1.813238, 0.009404858, -1.838607, -0.9816141, -0.4576226, -1.529258, -0.8584731, 1.134702, 0.9913765, -0.1853753, -1.006618, -1.829378, 0.656841, 0.3942741, 0.1831018, -0.727222, 0.8139864, 0.494081, 1.210473, -1.803736, 3.315325, 1.315377, -0.8410914, 2.424934, 0.0397823, -0.9342579, -1.786479, 0.4299003, 0.5508819, 1.436841, -0.4468735, -0.2074465, 0.5653782, -1.36955, -2.648625, -2.733967, -0.2091378, 1.076046, -0.4261338, -2.565113, 1.188793, -0.7201225, 0.6765727, -0.6101016, -0.1327838, 0.1281674, 0.9558815, 0.8077778, -1.178304, -1.105871, -1.06531, 0.3416721, -0.7301009, 0.01805866, 0.5293831, 0.3081907, -0.5784748, 0.1748791, 0.5702182, 0.3399582, 1.633658, -1.053214, 2.748553, 1.277522, 1.026908, -0.5277762, -1.545972, -1.232736, -0.8950626, 1.068616, 0.5536004, -0.1908807, -0.4674938, 0.967228, -0.6674335, 0.8304563, -0.06479762, 1.952329, -0.1523816, 2.172141, 0.3424524, 0.877206, 0.9031174, -1.023901, -1.226144, -0.9081126, 0.9989272, 0.8138805, 0.3803762, 1.043599, 1.645973, 0.7191846, 0.1042584, -0.6439551, 0.5723122, 0.2389661, -1.311988, -0.8361883, -0.7470165, 2.220749, 0.1145225, -0.03574114, 0.7360374, -2.876851, -1.053846, 0.8014015, -0.5432504, -1.117098, -0.3069956, -1.852562, 0.6049091, 1.368679, 0.6189521, -0.4567823, 1.622221, -0.3064087, -0.7826699, -0.4744993, -1.105053, -2.296993, 1.030591]}
