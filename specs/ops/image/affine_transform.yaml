title: affine_transform reads each output pixel where the transform sends it
inputs:
  x: {shape: [null, 4, 5, 3], range: [1, 2]}
  t: {values: [[0.9, 0.3, -1.23, -0.2, 1.1, 0.74, 0, 0], [1.2, -0.1, 0.37, 0.3, 0.8, -1.46, 0, 0]], shape: [null, 8]}
params: {args: {}}
call: ops.image.affine_transform(x, t, **args)
reference: ref.image.warp(x, t, **args)
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit, grad]
    expect: {shape: [null, 4, 5, 3], dtype: float32, grad: {x: numeric}}
    except:
      - {rule: tensorflow_cannot_compile_warps, when: {mode: [jit, grad]}}
    known:
      - tensorflow_approximates_warp_gradients
  nearest_with_a_fill_value:
    params: {args: {interpolation: nearest, fill_value: 7}}
  filling:
    matrix: {fill_mode: [nearest, wrap, reflect]}
    call: ops.image.affine_transform(x, t, fill_mode=fill_mode)
    reference: ref.image.warp(x, t, fill_mode=fill_mode)
    known:
      - {rule: tensorflow_wraps_with_a_seam, when: {fill_mode: wrap}}
  one_image_with_channels_first:
    call: ops.image.affine_transform(ops.moveaxis(x[0], 2, 0), t[0], data_format="channels_first")
    reference: np.moveaxis(ref.image.warp(x, t)[0], 2, 0)
  projective_entries_count_as_zero:
    inputs: {t: [1, 0, 0, 0, 1, 0, 0.25, 0.5]}
    reference: x
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {values: "ref.image.warp(x, t)"}
        because: The documentation gives c0 and c1 an effect on TensorFlow alone. Use perspective_transform for a projective map.
    known:
      - when: {backend: [jax, torch, numpy], mode: eager}
        fails: values
        because: The matrix is applied to (row, column, channel), so c0 and c1 shift each channel by a multiple of its index.
        cause: affine-transform-applies-projective-entries-to-channels
        severity: edge
        owner: keras
  halves:
    matrix: {half: [float16, bfloat16]}
    call: ops.image.affine_transform(ops.cast(x, half), t)
    expect: {dtype: half}
  nan:
    inputs: {x: [[[[nan], [1], [2], [3]]]], t: [1, 0, 0.25, 0, 1, 0, 0, 0]}
  six_entries:
    inputs: {t: [1, 0, 0, 0, 1, 0]}
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "batch", targets: [tensorflow], modes: [grad], of: "grad: eager x", says: "float32", at: "0-11 15-26 30-41 45-89 93-104 117-119", gives: [0.6, 0.6, 0.6, 0.7904763, 0.7904763, 0.7904763, 0.9809524, 0.9809524, 0.9809524, 0.3571424, 0.3571424, 0.3571424, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.6428571, 0.6428571, 0.6428571, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.9285712, 0.9285712, 0.9285712, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.1666665, 0.1666665, 0.1666665, 0.8484849, 0.8484849, 0.8484849, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.8602998, 0.8602998, 0.8602998, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0.2999997, 0.2999997, 0.2999997, 0.6030302, 0.6030302, 0.6030302, 0.9060605, 0.9060605, 0.9060605, 0, 0, 0]}
  - {case: "batch", targets: [tensorflow], modes: [grad], of: "grad: eager x, with a random cotangent", says: "float32", at: "0-11 15-26 30-41 45-89 93-104 117-119", gives: [-0.01051784, 0.1892568, 0.6657342, -0.540787, 0.927995, 0.7518622, 0.08032709, 1.219148, -0.571423, 0.2732916, 0.4331299, -0.4428971, 0.6658704, 0.259788, 1.131114, 0.08052972, 0.2902746, 0.7241108, -0.4208102, 0.7811565, -0.881789, 0.8840708, 0.3141942, -0.4035205, 0.7717235, 0.3148271, 1.186332, 0.907928, 0.07968611, 1.222665, 0.2351569, -0.3169256, -0.7768434, 0.8837474, -1.07691, 0.6143646, 0.007649574, -0.6199191, 0.2122577, 0.1918679, 0.3169754, 0.5044417, -0.1611091, -0.4383793, 0.0970824, -0.5236387, -0.8403426, -0.327927, -0.144584, -0.1035871, -0.1480281, -0.7881556, 0.5309249, -1.051397, -0.2737789, -0.6684486, -1.09772, -0.353988, -1.274158, -0.05620408, -0.2941209, -1.242614, 0.7901609, -0.039489, -0.101289, 0.2652112, 0.5611862, 0.5885172, 0.5544665, -0.4023622, 0.8696985, -0.4816137, 0.5082903, -0.08186114, -0.2948895, 0.1054459, -0.4293232, 0.2810535, -0.8868408, 0.7659895, -0.7713113, 0, 0, 0, 0.1331796, 0.3203412, -0.2415999, 0.7006328, 0.08233735, 0.07466085, 0.9024964, -0.1356257, 1.046989, 0, 0, 0]}
  - {case: "filling[fill_mode=wrap]", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "3-5 12-20 30-32 45-59 66-83 102-104 117-119", gives: [1.230151, 1.325989, 1.792552, 1.422713, 1.620837, 1.272785, 1.816621, 1.181217, 1.842476, 1.645722, 1.256641, 1.839354, 1.690242, 1.304982, 1.576932, 1.372874, 1.139026, 1.752538, 1.444465, 1.24492, 1.914414, 1.636617, 1.229582, 1.711157, 1.714343, 1.232069, 1.563642, 1.833037, 1.05173, 1.787975, 1.266524, 1.767714, 1.441534, 1.82511, 1.180961, 1.085511, 1.905119, 1.759866, 1.554129, 1.864347, 1.728248, 1.514338, 1.515456, 1.394661, 1.219205, 1.291347, 1.704214, 1.411978, 1.396757, 1.428446, 1.61199, 1.827659, 1.277798, 1.304]}
  - {case: "projective_entries_count_as_zero", targets: [jax, numpy, torch], modes: [eager], of: "values: output 0", says: "float32", at: "1-2 4-5 7-8 10-11 13-14 16-17 19-20 22-23 25-26 28-29 31-32 34-35 37-38 40-41 43-44 46-47 49-50 52-53 55-56 58-59 61-62 64-65 67-68 70-71 73-74 76-77 79-80 82-83 85-86 88-89 91-92 94-95 97-98 100-101 103-104 106-107 109-110 112-113 115-116 118-119", gives: [1.260544, 1.899669, 1.316954, 1.241325, 1.243029, 1.476132, 1.140029, 1.789351, 0.6087753, 0, 1.307004, 1.875922, 1.525995, 1.135088, 1.341547, 1.375428, 1.287944, 1.837169, 0.7018582, 0, 1.434264, 1.805931, 1.396052, 1.312625, 1.273654, 1.316403, 1.231184, 1.702399, 0.5849212, 0, 0.9514428, 0.8465522, 0.9706617, 0.7071139, 1.224786, 0.5159745, 1.12378, 0.7799116, 0.493775, 0, 1.537588, 1.436589, 1.410969, 1.230948, 1.305562, 1.474159, 1.540724, 1.870136, 0.800496, 0, 1.259299, 1.660914, 1.143712, 1.152303, 1.476983, 1.158996, 1.488296, 1.838263, 0.6261676, 0, 1.3147, 1.349074, 1.488811, 1.154485, 1.494222, 1.364206, 1.180628, 1.405978, 0.5336823, 0, 1.241646, 0.6119325, 1.041076, 0.6069748, 1.197198, 0.754757, 1.152023, 0.536199, 0.4343617, 0]}
