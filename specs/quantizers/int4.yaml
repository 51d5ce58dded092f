title: An int4 layer stores two weights in a byte, with a scale for each channel or group, and multiplies in floats
since: "3.14"
python: quantized.py
# Odd sizes pad the last byte, and leave a short last group.
inputs:
  x: {shape: [null, 7], range: [-2, 2]}
  w: {shape: [7, 5]}
  b: {shape: [5]}
params:
  output_shapes:
    "abc,bcd->ad": [5]
    "abc,bde->acde": [4, 4, 5]
    "abc,bde->aedc": [5, 4, 4]
    "abc,dce->abde": [3, 3, 5]
    "...c,dce->...de": [3, 5]
    "abc,bcd->adb": [5, 3]
modes: [eager]
# Rounding moves a weight by at most half a step. With a scale for each channel, the largest size is 7 steps,
# so that is 1/14 of it. A group's range, which includes zero, is 15 steps, so that is 1/30 of the range,
# and less than 1/14 of the largest size. An output moves by at most the sum of |x| times those.
cases:
  Dense_per_channel:
    layers: {dense: "quantized(layers.Dense(5), x, [w, b], 'int4/-1')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int4/-1") + b
    also: [symbolic, traced, jit]
    expect:
      shape: [null, 5]
      dtype: float32
      holds: np.abs(result - x @ w - b) <= np.abs(x).sum(1, keepdims=True) * np.abs(w).max(0) / 14
      state: {dense: {kernel: "ref.quantization.pack(ref.quantization.abs_max(w, 0, (-8, 7))[0], 4, 1)", kernel_scale: "7 / np.abs(w).max(0)"}}
  Dense_grouped:
    layers: {dense: "quantized(layers.Dense(5), x, [w, b], 'int4/4')"}
    define: {stored: "ref.quantization.grouped(w, 4)"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int4/4") + b
    also: [symbolic, traced, jit, grad]
    expect:
      shape: [null, 5]
      dtype: float32
      holds: np.abs(result - x @ w - b) <= np.abs(x) @ np.repeat([g.max(0, initial=0) - g.min(0, initial=0) for g in (w[:4], w[4:])], [4, 3], 0) / 30
      state: {dense: {kernel: "ref.quantization.pack(stored[0], 4, 1)", kernel_scale: "stored[1]", zero_point: "stored[2]", g_idx: [0, 0, 0, 0, 1, 1, 1]}}
      grad: {x: numeric}
  Dense_has_groups_of_128_by_default:
    call: quantized(layers.Dense(5, "tanh"), x, [w, b], "int4")(x)
    reference: np.tanh(ref.quantization.product(x, w, "int4/128") + b)
  Dense_with_channels_of_any_size:
    matrix: {scheme: [int4/-1, int4/2]}
    inputs: {x: [[1, 2], [1000, -300]], w: [[0, 500, 0.002], [0, -70, 0.003]]}
    call: quantized(layers.Dense(3, use_bias=False), x, [w], scheme)(x)
    reference: ref.quantization.product(x, w, scheme)
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  EinsumDense:
    matrix: {equation: ["abc,bcd->ad", "abc,bde->acde", "abc,bde->aedc", "abc,dce->abde", "...c,dce->...de", "abc,bcd->adb"], scheme: [int4/-1, int4/2]}
    inputs: {x: {shape: [null, 3, 4]}, w: {shape: [3, 4, 5]}}
    layers: {dense: "quantized(layers.EinsumDense(equation, output_shapes[equation]), x, [w], scheme)"}
    call: dense(x)
    reference: ref.quantization.product(x, w, scheme, equation)
    expect:
      dtype: float32
      holds: np.abs(result - np.einsum(equation, x, w)) <= np.einsum(equation, np.abs(x), np.ones(w.shape)) / 14
    known:
      - when: {equation: ["abc,dce->abde", "...c,dce->...de", "abc,bcd->adb"]}
        fails: values
        because: The kernel is reshaped to a matrix with no transposing, so unless its summed axes come first, a scale is shared by weights of different output channels.
        cause: int4-einsum-scale-mixes-channels
        severity: serious
        owner: keras
  EinsumDense_keeps_a_small_channel:
    inputs: {x: [[1, 1]], w: [[70, 70], [1, 1]]}
    call: quantized(layers.EinsumDense("ab,cb->ac", 2), x, [w], "int4/-1")(x)
    reference: x @ w.T
    known:
      - fails: values
        because: The kernel is reshaped to a matrix with no transposing, so unless its summed axes come first, a scale is shared by weights of different output channels.
        cause: int4-einsum-scale-mixes-channels
        severity: serious
        owner: keras
  EinsumDense_with_a_bias_and_a_gradient:
    inputs: {x: {shape: [null, 3, 4]}, w: {shape: [3, 4, 5]}}
    layers: {dense: "quantized(layers.EinsumDense('abc,bcd->ad', 5, bias_axes='d'), x, [w, b], 'int4/-1')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int4/-1", "abc,bcd->ad") + b
    also: [traced, grad]
    expect: {shape: [null, 5], grad: {x: numeric}}
  Embedding_per_channel:
    inputs: {ids: {values: [[6, 0, 2], [1, 1, 0]], shape: [null, 3], dtype: int32}}
    layers: {table: "quantized(layers.Embedding(7, 5, mask_zero=True), ids, [w], 'int4/-1')"}
    call: table(ids)
    reference: ref.quantization.rounded(w, "int4/-1", 1)[ids]
    also: [traced]
    masking: makes
    expect:
      shape: [null, 3, 5]
      dtype: float32
      mask: ids != 0
      holds: np.abs(result - w[ids]) <= np.abs(w[ids]).max(-1, keepdims=True) / 14
      state: {table: {embeddings: "ref.quantization.pack(ref.quantization.abs_max(w, 1, (-8, 7))[0], 4, 1)", embeddings_scale: "7 / np.abs(w).max(1)"}}
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: shape
        because: Unpacking reshapes to a size of -1, which TensorFlow cannot work out while the batch size is unknown.
        cause: unpacking-loses-static-size
        severity: serious
        owner: keras
  Embedding_grouped:
    inputs: {ids: {values: [[6, 0, 2], [1, 1, 0]], shape: [null, 3], dtype: int32}}
    layers: {table: "quantized(layers.Embedding(7, 5), ids, [w], 'int4/3')"}
    define: {stored: "ref.quantization.grouped(w.T, 3)"}
    call: table(ids)
    reference: ref.quantization.rounded(w, "int4/3", 1)[ids]
    also: [traced, jit]
    expect:
      shape: [null, 3, 5]
      dtype: float32
      holds: np.abs(result - w[ids]) <= np.abs(w[ids]).max(-1, keepdims=True) / 15
      state: {table: {embeddings: "ref.quantization.pack(stored[0].T, 4, 1)", embeddings_scale: "stored[1].T", embeddings_zero: "stored[2].T"}}
  mixed_precision:
    matrix: {half: [float16, bfloat16], scheme: [int4/-1, int4/4]}
    inputs: {ids: {values: [5, 0], dtype: int32}}
    call: (quantized(layers.Dense(5, use_bias=False, dtype="mixed_" + half), x, [w], scheme)(x), quantized(layers.Embedding(7, 5, dtype="mixed_" + half), ids, [w], scheme)(ids))
    reference: (ref.quantization.product(x, w, scheme), ref.quantization.rounded(w, scheme, 1)[ids])
    expect: {dtype: half}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "EinsumDense[equation=...c,dce->...de,scheme=int4/-1]", targets: [jax, numpy, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-89", gives: [0.3622282, -0.2359885, -0.4224489, -0.5881045, 0.7876087, 0.3822143, -1.229076, 0.4450011, -0.2287857, 1.003292, -0.852765, 0.07136713, 0.3065118, -0.6427375, -0.6397272, -0.3793375, -0.2523606, 0.2794259, 0.2961011, 0.6736671, 1.727558, 0.3694986, -0.9617586, -1.300457, 0.2444477, 0.2746054, 0.959132, 0.9916156, -0.5560995, -0.4370922, 0.7813289, -0.6258868, 1.335538, -0.01634436, 0.9568914, 0.1839754, 0.3220126, -0.6331104, -0.6337216, -1.017521, 0.8419415, 0.2426372, 0.3622782, -1.192963, -1.017987, -0.2368572, 0.4442489, -1.098206, 0.2337518, -0.5408779, 0.02269675, -0.3757273, 0.5121343, 0.1599914, 0.6726473, -0.796329, 0.1293797, -0.02263553, 0.6627681, 0.2822357, 0.7620872, 0.3903077, -1.282965, 0.7988822, -0.1657343, 0.1678221, -0.6919613, 0.6905965, -0.4916933, 0.2765449, -1.165969, 0.8067755, 0.4815736, 0.1022373, -0.9360443, -1.021329, 0.6308972, -0.6594474, 0.4909754, -1.258811, -0.1299382, 0.7857069, -0.03533626, 0.4720299, 0.08947179, 0.07130082, -0.1073925, -0.3676844, 1.364246, 1.283974]}
  - {case: "EinsumDense[equation=...c,dce->...de,scheme=int4/-1]", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-89", gives: [0.3622282, -0.2359885, -0.4224489, -0.5881046, 0.7876087, 0.3822143, -1.229076, 0.4450011, -0.2287857, 1.003292, -0.852765, 0.07136714, 0.3065118, -0.6427375, -0.6397272, -0.3793376, -0.2523606, 0.2794259, 0.2961011, 0.6736671, 1.727558, 0.3694986, -0.9617585, -1.300457, 0.2444477, 0.2746054, 0.959132, 0.9916156, -0.5560995, -0.4370922, 0.7813289, -0.6258868, 1.335538, -0.01634431, 0.9568914, 0.1839754, 0.3220126, -0.6331104, -0.6337217, -1.017521, 0.8419415, 0.2426372, 0.3622782, -1.192963, -1.017987, -0.2368573, 0.4442489, -1.098206, 0.2337518, -0.5408779, 0.02269676, -0.3757273, 0.5121343, 0.1599914, 0.6726474, -0.7963289, 0.1293797, -0.02263554, 0.6627681, 0.2822357, 0.7620873, 0.3903077, -1.282965, 0.7988822, -0.1657343, 0.1678221, -0.6919613, 0.6905965, -0.4916933, 0.2765449, -1.165969, 0.8067755, 0.4815736, 0.1022373, -0.9360443, -1.021329, 0.6308972, -0.6594474, 0.4909754, -1.258811, -0.1299382, 0.7857069, -0.03533625, 0.4720299, 0.08947179, 0.0713008, -0.1073925, -0.3676844, 1.364246, 1.283974]}
  - {case: "EinsumDense[equation=abc,bcd->adb,scheme=int4/-1]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-29", gives: [0.3622282, 1.727558, 0.8419415, -0.2359885, 0.3694986, 0.2426372, -0.4224489, -0.9617586, 0.3622782, -0.5881045, -1.300457, -1.192963, 0.7876087, 0.2444477, -1.017987, -0.2368572, 0.1678221, 0.07130082, 0.4442489, -0.6919613, -0.1073925, -1.098206, 0.6905965, -0.3676844, 0.2337518, -0.4916933, 1.364246, -0.5408779, 0.2765449, 1.283974]}
  - {case: "EinsumDense[equation=abc,bcd->adb,scheme=int4/2]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-29", gives: [0.2589247, 1.651275, 0.7375011, -0.2723219, 0.3252843, 0.3090348, -0.393372, -0.9524617, 0.404348, -0.5420624, -1.303488, -1.206128, 0.7986016, 0.2090022, -1.045382, -0.3315786, 0.1806547, 0.1412303, 0.3973067, -0.6913342, -0.1269974, -1.109795, 0.6984605, -0.3882486, 0.2389182, -0.5427413, 1.337387, -0.543031, 0.2386161, 1.265942]}
  - {case: "EinsumDense[equation=abc,dce->abde,scheme=int4/-1]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-89", gives: [0.3622282, -0.2359885, -0.4224489, -0.5881045, 0.7876087, 0.3822143, -1.229076, 0.4450011, -0.2287857, 1.003292, -0.852765, 0.07136713, 0.3065118, -0.6427375, -0.6397272, -0.3793375, -0.2523606, 0.2794259, 0.2961011, 0.6736671, 1.727558, 0.3694986, -0.9617586, -1.300457, 0.2444477, 0.2746054, 0.959132, 0.9916156, -0.5560995, -0.4370922, 0.7813289, -0.6258868, 1.335538, -0.01634436, 0.9568914, 0.1839754, 0.3220126, -0.6331104, -0.6337216, -1.017521, 0.8419415, 0.2426372, 0.3622782, -1.192963, -1.017987, -0.2368572, 0.4442489, -1.098206, 0.2337518, -0.5408779, 0.02269675, -0.3757273, 0.5121343, 0.1599914, 0.6726473, -0.796329, 0.1293797, -0.02263553, 0.6627681, 0.2822357, 0.7620872, 0.3903077, -1.282965, 0.7988822, -0.1657343, 0.1678221, -0.6919613, 0.6905965, -0.4916933, 0.2765449, -1.165969, 0.8067755, 0.4815736, 0.1022373, -0.9360443, -1.021329, 0.6308972, -0.6594474, 0.4909754, -1.258811, -0.1299382, 0.7857069, -0.03533626, 0.4720299, 0.08947179, 0.07130082, -0.1073925, -0.3676844, 1.364246, 1.283974]}
  - {case: "EinsumDense_keeps_a_small_channel", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "1", gives: [0]}
  - {case: "Embedding_per_channel", targets: [tensorflow], modes: [traced], of: "shape: output 0", says: "float32 [null, 3, null]"}
  - {case: ["EinsumDense[equation=...c,dce->...de,scheme=int4/2]", "EinsumDense[equation=abc,dce->abde,scheme=int4/2]"], targets: [jax], modes: [eager], of: "values: output 0", says: "float32", at: "0-59 61-89", gives: [0.2589247, -0.2723219, -0.393372, -0.5420624, 0.7986016, 0.323918, -1.231993, 0.4009222, -0.2636242, 0.9629918, -0.8330163, 0.03551951, 0.2872252, -0.591346, -0.6091204, -0.3954252, -0.2255071, 0.3362465, 0.348525, 0.6781661, 1.651275, 0.3252843, -0.9524617, -1.303488, 0.2090022, 0.2676681, 0.9911273, 0.9682502, -0.5279983, -0.5116997, 0.9131939, -0.5508973, 1.364561, -0.01384191, 0.9616473, 0.1819523, 0.2738358, -0.6247168, -0.6428658, -1.018948, 0.7375011, 0.3090348, 0.404348, -1.206128, -1.045382, -0.3315786, 0.3973067, -1.109795, 0.2389182, -0.543031, 0.02323337, -0.3504914, 0.5093117, 0.1502943, 0.6608023, -0.7455455, 0.08670884, -0.06942438, 0.6929763, 0.31357, 0.3704203, -1.27647, 0.8119529, -0.1652045, 0.1806547, -0.6913342, 0.6984605, -0.5427413, 0.2386161, -1.193862, 0.7841219, 0.4023995, 0.1774462, -0.8686441, -1.049401, 0.60357, -0.6953109, 0.4625634, -1.270387, -0.09796502, 0.8190435, -0.006666754, 0.5080046, 0.1167612, 0.1412303, -0.1269974, -0.3882486, 1.337387, 1.265942]}
  - {case: ["EinsumDense[equation=...c,dce->...de,scheme=int4/2]", "EinsumDense[equation=abc,dce->abde,scheme=int4/2]"], targets: [numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-59 61-89", gives: [0.2589247, -0.2723219, -0.393372, -0.5420624, 0.7986016, 0.323918, -1.231993, 0.4009222, -0.2636243, 0.9629918, -0.8330163, 0.03551951, 0.2872252, -0.591346, -0.6091204, -0.3954252, -0.2255071, 0.3362464, 0.348525, 0.678166, 1.651275, 0.3252843, -0.9524617, -1.303488, 0.2090021, 0.267668, 0.9911273, 0.9682502, -0.5279983, -0.5116997, 0.9131939, -0.5508973, 1.364561, -0.01384187, 0.9616473, 0.1819523, 0.2738357, -0.6247168, -0.6428659, -1.018948, 0.7375011, 0.3090347, 0.404348, -1.206128, -1.045382, -0.3315786, 0.3973067, -1.109795, 0.2389182, -0.5430311, 0.02323338, -0.3504914, 0.5093117, 0.1502943, 0.6608023, -0.7455454, 0.08670884, -0.06942437, 0.6929764, 0.31357, 0.3704203, -1.27647, 0.8119529, -0.1652045, 0.1806547, -0.6913342, 0.6984605, -0.5427413, 0.2386161, -1.193862, 0.7841219, 0.4023995, 0.1774462, -0.8686441, -1.049401, 0.60357, -0.6953109, 0.4625634, -1.270387, -0.097965, 0.8190435, -0.00666675, 0.5080047, 0.1167612, 0.1412303, -0.1269974, -0.3882486, 1.337387, 1.265942]}
