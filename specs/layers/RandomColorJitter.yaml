title: RandomColorJitter adjusts brightness, contrast, saturation and hue in turn, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [80, 160]}
params: {options: {brightness_factor: (0.1, 0.1), contrast_factor: (-0.5, 0.5)}}
layers:
  jitter: layers.RandomColorJitter(**options)
call: jitter(x, training=True)
reference: 1.5 * x - 0.5 * x.mean((1, 2), keepdims=True) + 25.5
modes: [eager]
cases:
  inference:
    call: jitter(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  brightness_and_contrast:
    inputs: {x: {shape: [null, 4, 5, 3], range: [80, 160], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  no_saturation:
    params: {options: {saturation_factor: (0, 0)}}
    reference: x.max(-1, keepdims=True).repeat(3, -1)
  opposite_hue:
    params: {options: {hue_factor: (1, 1)}}
    reference: ref.image.hsv_to_rgb(ref.image.rgb_to_hsv(x) + [0.5, 0, 0])
  another_range_with_nan:
    inputs: {x: [[[0.25, 0.75, nan]]]}
    params: {options: {value_range: (0, 1), brightness_factor: (0.5, 0.5)}}
    reference: np.minimum(x + 0.5, 1)
  channels_first:
    layers: {jitter: "layers.RandomColorJitter(**options, data_format='channels_first')"}
    call: ops.moveaxis(jitter(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    known:
      - fails: values
        because: The layer does not hand its data format to the four layers inside it, which take the last axis for the channels.
        cause: color-jitter-ignores-channels-first
        severity: serious
        owner: keras
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomColorJitter(brightness_factor=0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "channels_first", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-119", gives: [102.1089, 141.296, 193.442, 171.732, 100.1603, 201.7684, 157.0262, 133.8109, 142.187, 206.6545, 89.77019, 183.0452, 131.1047, 99.87793, 174.9101, 130.7381, 93.09511, 102.2221, 135.3562, 143.7633, 185.7883, 123.1938, 167.3409, 98.46576, 185.5352, 107.7861, 104.773, 96.85104, 144.7491, 184.5134, 101.3338, 123.5581, 129.3094, 90.38203, 171.6954, 196.069, 135.7068, 108.6893, 116.6901, 137.3331, 106.3769, 158.8762, 199.3904, 99.49512, 186.3865, 164.5957, 156.1379, 153.1665, 86.56105, 86.09999, 168.9906, 119.2994, 161.6972, 141.0747, 176.3095, 168.3749, 90.60712, 165.8035, 122.9977, 152.1685, 192.6516, 123.0998, 96.65784, 117.4698, 200.2925, 93.0218, 158.7659, 112.4494, 122.9621, 117.1409, 126.5476, 189.045, 185.6018, 168.0751, 181.2767, 106.1647, 149.8329, 179.3905, 143.6599, 90.71584, 191.6515, 155.1671, 96.11246, 117.8353, 142.1808, 199.5285, 99.02933, 138.5205, 123.7717, 197.3164, 180.1663, 106.583, 113.9867, 115.8863, 115.3392, 146.8598, 121.42, 192.663, 104.0874, 164.8575, 97.61018, 113.4059, 119.7364, 89.32665, 173.6272, 200.6461, 181.3483, 158.3271, 157.9513, 149.6387, 116.8098, 147.6038, 126.1364, 118.3589, 112.2701, 196.7899, 148.2798, 186.1784, 103.8759, 93.56797]}
