title: AutoContrast stretches each channel of each image over the whole value range
since: "3.6"
inputs:
  x: {shape: [null, 4, 5, 3], range: [50, 200]}
params: {options: {}}
layers:
  stretch: layers.AutoContrast(**options)
call: stretch(x, training=False)
reference: 255 * (x - x.min((1, 2), keepdims=True)) / np.ptp(x, (1, 2), keepdims=True)
expect:
  # Dark pixels are differences of terms near 100, where float32 has steps of 8e-6.
  tolerance: {atol: 5e-5}
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 4, 5, 3], range: [50, 200], mask: [true, false]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    call: stretch(x, training=True)
  another_range_and_a_flat_channel:
    inputs: {x: [[[-0.5, 0.25], [0, 0.25], [0.5, 0.25]]]}
    params: {options: {value_range: (-1, 1)}}
    expect: {values: [[[-1, 0.25], [0, 0.25], [1, 0.25]]]}
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(stretch(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    known:
      - when: {mode: eager}
        fails: values
        because: The extremes are taken over axes 1 and 2 whatever the data format, which here are the channels and the rows.
        cause: auto-contrast-ignores-channels-first
        severity: serious
        owner: keras
  nan:
    inputs: {x: [[[nan, 10], [20, 30], [40, 50]]]}
    reference: null
    expect: {holds: ["np.isnan(result[0, 0, 0])", "np.allclose(result[0, :, 1], [0, 127.5, 255])"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "channels_first", targets: [jax, numpy, tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-4 6-8 10-48 50-78 80-84 86-88 90-104 106-119", gives: [22.90581, 122.4874, 255, 188.7825, 30.99707, 216.8115, 130.86, 161.8715, 0, 203.4929, 85.18378, 7.527435, 194.121, 95.65792, 0, 23.19338, 108.5893, 127.1234, 219.7708, 91.55205, 255, 0, 208.9251, 39.30442, 32.73091, 0, 119.1153, 218.0029, 20.93593, 77.41218, 92.0272, 9.440109, 188.7019, 242.4352, 137.8795, 37.8511, 67.47304, 103.7655, 36.22994, 150.7647, 255, 6.575439, 222.6611, 181.6961, 160.2035, 152.6525, 1.016449, 182.7389, 77.13344, 234.105, 157.7534, 188.7981, 171.4876, 1.825867, 171.4742, 65.02274, 137.5661, 235.396, 64.84102, 0, 62.26008, 255, 5.366325, 165.4743, 43.14758, 70.9128, 48.86588, 72.4015, 228.7702, 227.3378, 185.9514, 217.1249, 23.31262, 130.3959, 202.8769, 123.2083, 234.8913, 155.9694, 0, 57.37215, 111.5159, 3.55069, 116.1631, 81.3363, 204.7794, 24.33853, 42.49385, 58.57507, 57.30204, 130.6548, 66.83973, 255, 21.06277, 168.2529, 0, 39.52089, 71.8077, 0, 199.0618, 207.6778, 151.2254, 156.4664, 137.1217, 60.72422, 135.9939, 79.29635, 58.75512, 36.67909, 248.148, 126.7756, 228.6995, 34.35575, 10.01518]}
  - {case: "channels_first", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-4 6-8 10-48 50-78 80-84 86-88 90-104 106-119", gives: [22.90581, 122.4874, 255, 188.7825, 30.99707, 216.8115, 130.86, 161.8715, 0, 203.4929, 85.18378, 7.527435, 194.121, 95.65792, 0, 23.19338, 108.5893, 127.1234, 219.7708, 91.55206, 255, 0, 208.9251, 39.30441, 32.7309, 0, 119.1153, 218.0029, 20.93593, 77.41218, 92.0272, 9.440109, 188.7019, 242.4352, 137.8795, 37.8511, 67.47304, 103.7655, 36.22993, 150.7647, 255, 6.575439, 222.6611, 181.6961, 160.2035, 152.6525, 1.016449, 182.7389, 77.13342, 234.1049, 157.7534, 188.7981, 171.4876, 1.825874, 171.4742, 65.02274, 137.5661, 235.396, 64.84102, 0, 62.26009, 255, 5.366333, 165.4743, 43.1476, 70.91281, 48.86588, 72.4015, 228.7702, 227.3378, 185.9514, 217.1249, 23.31262, 130.3959, 202.8769, 123.2083, 234.8913, 155.9694, 0, 57.37216, 111.5159, 3.55069, 116.1631, 81.3363, 204.7794, 24.33853, 42.49385, 58.57507, 57.30203, 130.6548, 66.83974, 255, 21.06277, 168.2529, 0, 39.52089, 71.8077, 0, 199.0618, 207.6778, 151.2254, 156.4664, 137.1217, 60.72421, 135.9939, 79.29636, 58.75513, 36.67909, 248.148, 126.7756, 228.6995, 34.35575, 10.01518]}
