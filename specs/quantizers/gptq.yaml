title: GPTQ rounds a kernel row by row, and lets the later rows make up for the error on the calibration data
since: "3.13"
python: quantized.py
# The features have a mean, so that they are correlated and one row can stand in for another.
inputs:
  x: {shape: [24, 6], range: [-0.5, 1]}
  w: {shape: [6, 5]}
  b: {shape: [5]}
params: {options: {}}
layers:
  dense: calibrated(built(layers.Dense(5), x, [w, b]), x, keras.quantizers.GPTQConfig, **options)
call: dense(x)
reference: x @ ref.quantization.gptq(w, x, **options) + b
modes: [eager]
cases:
  # Rounding row i by e adds at most e**2 * H[i, i] to the mean squared error, where H is the damped mean of
  # the samples' outer products. Inside the grid, e is at most half a step, which is 1/30 of the range.
  Dense:
    also: [symbolic, traced, jit]
    expect:
      dtype: float32
      holds: np.mean((result - x @ w - b) ** 2, 0) <= ((w.max(0, initial=0) - w.min(0, initial=0)) / 30) ** 2 * 1.01 * np.mean(x ** 2, 0).sum()
      state: {dense: {kernel_scale: "(w.max(0, initial=0) - w.min(0, initial=0))[None] / 15", g_idx: np.zeros(6)}}
  settings:
    matrix:
      options:
        - {weight_bits: 2}
        - {weight_bits: 3, group_size: -1}
        - {weight_bits: 8}
        - {group_size: 4}
        - {group_size: 4, activation_order: true}
        - {symmetric: true}
        - {per_channel: false}
        - {hessian_damping: 1.0}
    known:
      - when: {backend: numpy, options: [{group_size: 4}, {group_size: 4, activation_order: true}]}
        fails: values
        because: Here `slice_update` writes the corrections into the kernel that later groups take their range from, so the codes differ from those of the other backends.
        cause: numpy-updates-write-into-input
        severity: serious
        owner: keras
  several_batches:
    layers: {dense: "calibrated(built(layers.Dense(5), x, [w, b]), x, keras.quantizers.GPTQConfig, num_samples=3, calibration_batch_size=2)"}
  symmetric_with_positive_weights:
    inputs: {w: {shape: [6, 5], range: [0.5, 1]}}
    params: {options: {symmetric: true, weight_bits: 8}}
    known:
      - fails: values
        because: With no negative weight, the step is taken from the smallest to the largest weight, and yet the grid is centred on zero. So the weights are clipped to half of that distance.
        cause: gptq-symmetric-clips-positive-groups
        severity: edge
        owner: keras
  EinsumDense:
    inputs: {x: {shape: [24, 2, 3], range: [-0.5, 1]}, w: {shape: [2, 5, 3]}}
    layers: {dense: "calibrated(built(layers.EinsumDense('abc,bdc->ad', 5, bias_axes='d'), x, [w, b]), x, keras.quantizers.GPTQConfig)"}
    reference: x.reshape(24, 6) @ ref.quantization.gptq(w.swapaxes(1, 2).reshape(6, 5), x.reshape(24, 6)) + b
  EinsumDense_with_a_kernel_for_each_expert:
    inputs: {x: {shape: [24, 2, 6], range: [-0.5, 1]}, w: {shape: [2, 6, 5]}}
    layers: {dense: "calibrated(built(layers.EinsumDense('abc,bcd->abd', (2, 5)), x, [w]), x, keras.quantizers.GPTQConfig, group_size=4)"}
    reference: np.stack([x[:, n] @ ref.quantization.gptq(w[n], x[:, n], group_size=4) for n in (0, 1)], 1)
    known:
      - when: {backend: numpy}
        fails: values
        because: Here `slice_update` writes the corrections into the kernel that later groups take their range from, so the codes differ from those of the other backends.
        cause: numpy-updates-write-into-input
        severity: serious
        owner: keras
  a_layer_is_fitted_to_the_quantized_one_before_it:
    inputs: {first: {shape: [6, 6], range: [-0.5, 1]}}
    layers: {dense: "calibrated(built(keras.Sequential([layers.Dense(6, 'relu', False), layers.Dense(5)]), x, [first, w, b]), x, keras.quantizers.GPTQConfig, weight_bits=2)"}
    define: {hidden: "np.maximum(x @ ref.quantization.gptq(first, x, 2), 0)"}
    reference: hidden @ ref.quantization.gptq(w, hidden, 2) + b
  feature_that_is_always_zero:
    inputs: {used: [1, 1, 0, 1, 1, 1]}
    layers: {dense: "calibrated(built(layers.Dense(5), x, [w, b]), x * used, keras.quantizers.GPTQConfig, hessian_damping=0)"}
    call: dense(x * used)
    reference: x * used @ ref.quantization.gptq(w, x * used, hessian_damping=1e-12) + b
  layer_on_its_own:
    call: quantized(layers.Dense(5), x, [w, b], keras.quantizers.GPTQConfig([x], str))
    expect: {raises: {type: ValueError, match: cannot be quantized on its own}}
  no_config:
    call: model_of(layers.Dense(5), x).quantize("gptq")
    expect: {raises: {type: ValueError, match: GPTQConfig}}
  invalid_structure:
    matrix: {structure: [null, {sequential_blocks: []}, {blocks: []}]}
    call: calibrated(layers.Dense(5), x, keras.quantizers.GPTQConfig, quantization_layer_structure=structure)
    expect: {raises: {type: ValueError, match: structure}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "EinsumDense_with_a_kernel_for_each_expert", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-38 40-103 105-239", gives: [1.0936, -0.2737843, -0.7720321, -3.262946, 1.274966, 0.09284495, 0.20855, -2.094938, -0.4074672, -0.2119054, -0.6166998, -0.7288039, 0.2381095, 0.1896103, -1.587405, 0.4039589, 2.213862, 0.1175162, 1.516354, -1.108613, 0.2099673, -2.795333, -0.6895657, -1.018187, -0.98012, -1.137193, 1.425158, -0.8040069, -0.4943891, -0.1166224, 1.813131, -2.482422, -0.1547355, -0.4328138, 0.7282182, -1.311948, 0.3806341, -0.2764165, -1.159375, 0.9926202, -0.3530989, -0.07490586, -1.074573, 1.075342, 1.189537, -1.40524, -0.006233116, -1.339608, -0.9046025, -0.4155144, -1.108855, 0.2955755, -1.118425, -0.4467787, 1.901945, 0.1552166, -0.9337572, 0.8870543, 1.203493, 0.01988142, 0.5272544, -0.9643016, 0.4150311, 0.01308207, -0.1482385, -0.07827207, 0.4660216, 1.113384, 0.1283097, -0.9650798, 1.26384, 2.361157, -0.8241174, -2.315956, 0.7488463, 0.00405911, -0.4689061, 0.8551796, -0.2518692, 0.05184449, -0.8078602, 0.8965951, 0.7961848, 0.1517437, -0.4407584, 0.5126045, -2.263452, -0.1326447, -2.131252, -2.350189, 0.7505288, 2.346823, 0.3433506, -1.189834, -1.06616, -0.1166724, -3.16408, -0.222517, 0.1329892, 1.331386, -0.4678421, 0.7312231, -0.562083, 0.1991267, -0.4898301, -0.4076161, 0.9401477, 1.378542, 1.162136, -1.148889, -1.626101, 1.413365, -0.2011843, -1.448711, 1.185768, -1.144645, -0.04505602, -0.07886311, 0.888987, -0.5449807, 0.8943219, -3.334384, -0.9271835, 0.3685456, 0.9977753, 0.09850456, -0.1043307, -1.367572, 0.01382972, 0.3430388, -0.5926982, -2.382462, 0.3737926, 0.4531225, 0.06894386, -0.07730081, -1.011412, -0.8391507, -0.09602767, -0.06382338, -0.1672812, 0.02779985, -1.731154, 1.206398, -2.18135, 2.107531, 1.356582, -0.2075947, -2.6373, -0.4152244, 0.03497888, -0.007321683, -2.128691, 0.8216197, 1.38734, -1.144568, -0.4776523, 2.518323, 0.5615331, -1.068796, 1.501512, -1.115277, 0.851885, -6.161659, -0.6258698, 1.058727, 3.221793, 0.0826538, 0.4829316, 0.559188, -0.1408138, -0.7453315, -2.120084, -0.4311234, 0.38323, 0.5299294, 0.04048484, 0.2819954, 0.8295187, 1.333181, -0.7369243, -1.766995, 0.1767275, 1.159899, -0.3239502, 2.316284, -2.347084, 0.546766, 2.787216, -0.5255022, 0.7724134, 1.939828, 0.8028577, -0.2419938, -1.92218, 0.3091221, 0.6170809, -0.9037156, 0.05077247, 0.2728959]}
  - {case: "settings[options={'group_size': 4, 'activation_order': True}]", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-119", gives: [1.908066, 0.4006168, -1.255301, -0.9603298, 0.6205885, 2.423291, 0.1163752, -0.4479385, -1.181054, 0.5567826, 0.5310832, 0.2127488, -0.5732254, 0.1670442, -0.1042189, -0.6580906, 0.4282325, -0.1524874, 0.8999475, -0.1151327, 0.825579, 1.320059, -1.329527, 0.9821193, -1.280917, 0.719392, 1.491196, -1.980239, 1.597246, -0.8571916, 1.588293, 0.6897698, -1.092237, 0.4700415, -0.3619963, 0.4152418, 0.6133474, -0.5365198, -0.3546092, -0.4243329, 0.3542062, 0.9751468, -1.586556, 1.215798, -0.4602304, 1.403335, 0.2883641, 0.2079928, 0.1092623, 0.0834076, -0.5992891, 0.8558669, 0.09629899, 1.948562, -1.028278, 1.312496, 1.087508, -1.436314, 0.5770306, -0.8062141, -0.0338456, 0.8335972, -0.5918326, -0.01268631, -0.4636334, 0.8713972, 0.2031151, -0.6928779, -0.3142238, -0.0004940629, 1.481681, 0.573765, -0.3710988, 0.1861265, 0.1372304, 0.8284099, 0.761731, -0.731605, 0.5758966, -0.8393018, 1.341943, -0.1805881, 0.4861068, 0.3167483, 0.736659, 1.144651, 0.6511297, -0.9744976, 0.01199448, 0.2071194, 0.7326417, 0.2616387, 0.0709675, 0.6078835, -0.06604533, 0.9338201, -0.5205261, 0.8757507, -0.2559082, 1.250537, 1.066296, 0.1502332, -0.2418967, -1.344624, 0.2751839, 0.1932535, 1.323903, -1.554984, 0.6702276, -0.78635, 2.098143, 0.8141272, -1.255582, 0.2876897, -0.4505943, -0.09819657, 0.4573941, 0.03762835, 0.1451599, 0.4426366]}
  - {case: "settings[options={'group_size': 4}]", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-92 94-119", gives: [1.850833, 0.397, -1.268343, -0.9009394, 0.6159707, 2.331721, 0.1211696, -0.4434668, -1.133647, 0.5102903, 0.55295, 0.2136159, -0.6350807, 0.1565167, -0.1021165, -0.6536016, 0.4182621, -0.1671766, 0.8636101, -0.1363181, 0.8249278, 1.317329, -1.303699, 1.034655, -1.225541, 0.7137919, 1.482629, -1.932978, 1.651843, -0.7983576, 1.568923, 0.6934965, -1.087799, 0.5060121, -0.3483517, 0.3410781, 0.6052535, -0.5363674, -0.3305432, -0.4541431, 0.3293687, 0.9669499, -1.576086, 1.235438, -0.4479663, 1.365183, 0.2924326, 0.2352006, 0.1155282, 0.048898, -0.6186767, 0.8506524, 0.1446542, 1.912651, -1.056009, 1.300384, 1.086656, -1.421576, 0.6338871, -0.7624277, -0.02188641, 0.8219118, -0.603807, 0.0129441, -0.4305075, 0.8512281, 0.2031938, -0.7456584, -0.3078567, -0.01578577, 1.480504, 0.5741493, -0.3453593, 0.2168009, 0.1506961, 0.8432078, 0.7636822, -0.7448156, 0.5971563, -0.8091217, 1.344115, -0.1731275, 0.4815996, 0.2862598, 0.6922551, 0.9848396, 0.6416936, -0.9102945, 0.04725939, 0.1263413, 0.7306376, 0.2644632, 0.06850916, -0.08923632, 0.9095818, -0.5178009, 0.8573869, -0.3048143, 1.168172, 1.002891, 0.1459937, -0.2735699, -1.317088, 0.2398674, 0.1673183, 1.309627, -1.528547, 0.7224454, -0.7458784, 2.101575, 0.8206568, -1.251277, 0.3466992, -0.4054148, -0.1759878, 0.4420917, 0.08111459, 0.1380913, 0.3814533]}
  - {case: "symmetric_with_positive_weights", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-119", gives: [1.100233, 0.7644824, -0.2322822, 1.262216, 0.03603683, 1.102654, 0.7658631, -0.2297748, 1.26482, 0.03783552, 0.6230588, 0.4923466, -0.7265248, 0.7489746, -0.3185158, 0.9516484, 0.6797435, -0.3861818, 1.102401, -0.07436539, 0.9152443, 0.658982, -0.423888, 1.063245, -0.1014145, 0.8342127, 0.6127692, -0.507818, 0.9760886, -0.1616231, 0.6993365, 0.5358483, -0.6475188, 0.8310177, -0.2618395, 1.238853, 0.8435382, -0.08870423, 1.411314, 0.1390348, 0.7072391, 0.5403553, -0.6393335, 0.8395177, -0.2559677, 1.056313, 0.7394342, -0.2777738, 1.214976, 0.00340271, 0.8970683, 0.6486162, -0.4427141, 1.043695, -0.1149198, 0.857039, 0.6257871, -0.4841753, 1.00064, -0.1446626, 1.337037, 0.8995332, 0.01299173, 1.516919, 0.2119879, 0.7481146, 0.5636669, -0.5969958, 0.8834828, -0.2255961, 1.119511, 0.7754766, -0.2123151, 1.282951, 0.05036058, 0.7768169, 0.5800359, -0.5672669, 0.9143545, -0.2042696, 0.7679669, 0.5749887, -0.5764334, 0.9048356, -0.2108454, 1.208769, 0.8263814, -0.1198636, 1.378957, 0.1166821, 0.8059933, 0.5966754, -0.5370469, 0.9457362, -0.1825909, 0.9585727, 0.6836925, -0.3790098, 1.109848, -0.06922045, 1.301689, 0.879374, -0.02362067, 1.478899, 0.1857234, 1.198977, 0.8207968, -0.1300062, 1.368424, 0.1094061, 0.7313459, 0.5541035, -0.6143644, 0.8654466, -0.2380557, 1.503142, 0.9942642, 0.1850387, 1.69558, 0.3354085]}
