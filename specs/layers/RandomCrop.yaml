title: RandomCrop cuts one random window from a batch in training, and otherwise resizes the middle
inputs:
  x: {shape: [null, 6, 8, 3], range: [1, 2]}
params: {size: (3, 2), options: {}}
layers:
  crop: layers.RandomCrop(*size, seed=1, **options)
call: crop(x, training=True)
modes: [eager]
cases:
  inference_at_the_target_size:
    params: {size: (6, 8)}
    call: crop(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 6, 8, 3], dtype: float32}
    except: [image_layer_turns_jit_off]
  inference:
    call: crop(x, training=False)
    reference: ref.image.resize(x[:, :, 2:6], size)
    also: [symbolic]
    known:
      - when: {mode: eager}
        fails: shape
        because: The layer returns its input unless it is training, although its documentation and its symbolic shape promise the target size.
        cause: random-crop-skips-inference
        severity: serious
        owner: keras
        issue: https://github.com/keras-team/keras/issues/21868
  training:
    inputs: {x: {shape: [null, 6, 8, 3], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: &one_window
      shape: [null, 3, 2, 3]
      dtype: float32
      holds: np.any([np.array_equal(result, x[:, i:i + 3, j:j + 2]) for i in range(4) for j in range(7)])
    except:
      - when: {backend: jax, mode: jit}
        expect: {raises: {type: IndexError, match: static start/stop/step}}
        because: The layer slices at a random offset and sets `supports_jit = False`. Crop outside the compiled function, or use `ops.slice`.
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: properties
        because: The window's size is dynamic in a graph, so the layer resizes it, and XLA silently gives other values, most of them zeros.
        cause: tensorflow-compiled-random-crop-is-wrong
        severity: serious
        owner: keras
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(crop(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    expect: *one_window
  too_small:
    params: {size: (12, 8)}
    reference: ref.image.resize(x[:, :, 2:6], size)
    known:
      - fails: values
        because: The window starts where the largest one of the target's aspect ratio does, but takes the target's size, so it runs on to the image's edge.
        cause: random-crop-misplaces-window-of-small-image
        severity: serious
        owner: keras
  nan:
    call: crop(x * nan, training=True)
    expect: {holds: np.isnan(result)}
  seeds:
    call: "[ops.stack([layer(x, training=True) for again in range(6)]) for layer in [layers.RandomCrop(*size, seed=seed) for seed in (1, 1, 2)]]"
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()", "(result[0] != result[0][0]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "inference", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "shape: output 0", says: "float32 [2, 6, 8, 3]", gives: [1.08459, 2.283286, 5.462954, 1.648084, 4.786409, 1.795322, 5.890732, 1.209819, 3.241149, 3.123507, 2.890737, 3.587533, 1.63544, 4.173003, 2.494243, 5.111178, 1.28664, 3.341253, 2.93412, 1.853661, 5.472654, 1.66142, 3.794496, 1.448183, 4.868074, 1.710806, 2.136795, 3.366916, 2.002568, 5.967702, 1.765902, 5.11004, 2.19414, 1.581946, 2.962627, 3.219777, 3.67807, 2.483104, 5.745274, 1.661339, 4.485543, 2.283591, 2.064327, 3.718341, 2.380225, 4.185581, 2.776087, 2.925488, 2.05547, 5.154267, 2.756165, 1.890529, 4.733453, 3.056352, 4.601994, 1.836392, 4.278564, 1.726739, 1.568618, 5.761753, 1.264973, 4.396196, 1.946704, 4.405233, 2.328129, 3.12343, 2.525784, 1.650047, 5.289618, 1.953081, 3.693361, 1.341401, 3.937788, 3.738724, 4.573485, 2.738098, 2.045062, 4.762667, 1.559845, 3.991832, 2.055211, 4.969811, 2.233212, 1.657977, 4.603638, 2.735767, 3.744118, 2.03404, 4.798843, 1.931925, 4.394951, 3.788893, 2.266379, 3.40041, 1.924506, 4.245733, 1.898213, 6.348018, 1.91677, 5.617833, 3.16576, 2.061953, 4.53925, 1.975364, 4.352107, 1.926619, 3.929713, 2.170589, 2.132103, 4.865974, 1.823609, 4.810257, 2.610063, 4.921477, 1.420234, 5.979464, 1.997438, 2.689078, 4.057542, 2.818019, 5.465759, 2.100434, 5.45813, 1.717149, 3.791388, 2.041275, 3.043957, 3.7006, 1.913702, 4.379694, 1.572427, 4.106139, 2.670763, 1.660758, 4.059567, 2.822604, 4.372366, 2.653216, 4.380019, 1.760744, 4.775691, 2.047223, 1.102617, 5.61195, 3.543906, 3.272067, 2.389161, 2.646629, 3.14118, 5.694766, 2.311054, 1.665662, 5.602488, 3.477704, 4.626098, 2.145808, 4.753377, 3.299126, 1.466327, 5.890038, 1.401638, 4.214742, 1.343699, 5.688379, 3.5954, 3.433219, 2.705176, 1.777558, 4.380801, 1.636389, 4.646616, 1.102724, 5.57219, 2.922222, 4.474153, 1.964593, 1.676578, 5.167921, 2.184028, 4.681595, 1.09035, 4.86402, 2.604694, 2.204067, 4.984334, 1.977864, 3.844653, 1.647702, 5.129221, 2.123094, 4.492317, 1.983359, 3.045468, 4.630335, 2.24808, 4.341309, 1.55041, 5.427312, 2.150527, 4.440782]}
  - {case: "too_small", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "3-23 27-47 51-71 75-95 99-119 123-143 147-167 171-191 195-215 219-239 243-263 267-287 291-311 315-335 339-359 363-383 387-407 411-431 435-455 459-479 483-503 507-527 531-551 555-575", gives: [3.687465, 6.894725, 4.29474, 6.790773, 3.309846, 5.869706, 4.631554, 6.593259, 4.677239, 6.981966, 3.571039, 6.791154, 3.30957, 5.581626, 4.455789, 6.598196, 4.338492, 6.729298, 4.369485, 5.518149, 4.707251, 6.119563, 5.090394, 7.02513, 6.137957, 4.719011, 6.285552, 4.075722, 5.903194, 3.955665, 7.208837, 4.389097, 6.491507, 5.014821, 6.775816, 3.358223, 6.554308, 3.812301, 6.678124, 3.877754, 5.810064, 4.537981, 6.717975, 4.783482, 7.271413, 4.028148, 5.904158, 4.628276, 5.906542, 5.591746, 4.574666, 6.105224, 4.849109, 6.260439, 4.319905, 6.709784, 3.890403, 6.339267, 4.801336, 6.008613, 4.334597, 6.55404, 3.475354, 7.311911, 3.965005, 6.801978, 3.574252, 6.780566, 5.031301, 6.844734, 4.200698, 5.310255, 5.034918, 6.040641, 6.535639, 5.116141, 6.727181, 5.155846, 5.686122, 4.655434, 6.872188, 4.466815, 7.490181, 3.898829, 6.38619, 4.970361, 5.631105, 4.06523, 7.153442, 4.129136, 8.474972, 4.351896, 6.369741, 4.026622, 6.42446, 3.719105, 6.533588, 5.419939, 6.955796, 7.897184, 4.819563, 6.955438, 5.01662, 6.634125, 5.07235, 6.658679, 4.421516, 7.220547, 4.230842, 7.007907, 4.404019, 6.763934, 4.753632, 6.893696, 5.065261, 7.378067, 3.968605, 7.246291, 3.918261, 6.764367, 4.311401, 6.257918, 4.255507, 6.59397, 6.638818, 3.970432, 6.828391, 4.884983, 6.039478, 4.627504, 5.279019, 4.412339, 6.952142, 3.769269, 6.417554, 4.710911, 7.915807, 4.367128, 5.326759, 4.484423, 6.840726, 4.361169, 6.747464, 3.97274, 7.681528, 4.631724, 5.80425, 3.755875, 6.973229, 8.980008, 4.676575, 7.034471, 4.22528, 7.294922, 3.939585, 6.297897, 5.67977, 6.498991, 5.892594, 7.319172, 4.003837, 6.893408, 4.140393, 6.184637, 5.112921, 6.432735, 5.124655, 7.411883, 3.834146, 6.670099, 3.728316, 7.927968, 4.338926, 6.551592, 6.751139, 4.197334, 6.549957, 4.044398, 6.37489, 4.746515, 7.267353, 4.373544, 5.93106, 5.26231, 6.424865, 3.373561, 7.107648, 4.228286, 7.127734, 4.655929, 6.514296, 4.394852, 6.314922, 5.091658, 7.223786, 3.863441, 7.11761, 4.19515, 6.276176, 7.409339]}
  - {case: "training", targets: [tensorflow], modes: [jit], of: "properties", says: "np.any([np.array_equal(result, x[:, i:i + 3, j:j + 2]) for i in range(4) for j in range(7)])"}
  - {case: "training", targets: [tensorflow], modes: [jit], of: "result: output 0", says: "float32 [2, 3, 2, 3]", gives: [0.03016049, -0.3150459, -0.22666, 0, 0, 0, 0.08863297, 0.2270204, 0.03945641, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.3319401, -0.0002059937, 0.005170614, 0, 0, 0, 0.1934703, 0.004077038, -0.09949907, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
