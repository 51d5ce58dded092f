title: stft gives the spectra of windowed frames of the last axis
inputs:
  x: {shape: [null, 17]}
params: {length: 6, args: {}}
call: ops.stft(x, length, 3, 8, **args)
reference: ref.spectral.stft(x, length, 3, 8, **args)
cases:
  main:
    expect: {shape: [null, 6, 5], dtype: float32, grad: {x: numeric}}
  hamming_without_centering:
    params: {args: {window: hamming, center: False}}
  odd_window:
    params: {length: 5}
    modes: [eager]
    known:
      - when: {backend: tensorflow}
        fails: values
        because: TensorFlow's periodic windows are symmetric at odd lengths, unlike SciPy's and torch's.
        cause: tensorflow-odd-stft-window-is-symmetric
        severity: serious
        owner: tensorflow
  no_window:
    params: {length: 8, args: {window: None}}
    modes: [eager, symbolic]
  no_window_and_short_sequences:
    params: {args: {window: None}}
    modes: [eager]
    known:
      - when: {backend: [jax, tensorflow, numpy]}
        fails: values
        because: With no window, a frame takes in `fft_length` samples, and `sequence_length` is ignored.
        cause: stft-without-window-ignores-sequence-length
        severity: serious
        owner: keras
  tensor_window:
    inputs: {x: {shape: [2, 3, 17]}, w: {shape: [5], range: [0.5, 1]}}
    call: ops.stft(x, 5, 3, 8, window=w)
    reference: ref.spectral.stft(x, 5, 3, 8, w)
    modes: [eager]
  nan_stays_in_its_frames:
    inputs: {x: [1, nan, 2, 3, 4, 6, 5, 9]}
    call: ops.stft(x, 4, 4, 4, "hamming", center=False)[0][:, 0]
    reference: ref.spectral.stft(x, 4, 4, 4, "hamming", center=False)[0][:, 0]
    modes: [eager, symbolic]
  unknown_window:
    params: {args: {window: triangle}}
    modes: [eager]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "no_window_and_short_sequences", targets: [jax, numpy, tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-59", gives: [0.2994015, 0.9319658, -2.974576, -0.7922496, -0.717382, 0.2029249, -1.0812, -0.5006059, -0.138004, 1.81507, 1.941558, 1.155714, 1.699679, 0.03845096, -2.198075, 1.002291, 0.6175172, 1.618603, -0.7485499, 3.482609, -0.3387744, 0.6382141, 0.06695563, -0.4813955, -1.332823, -1.069783, 1.488272, 1.356395, 0.4281277, -0.6395448, -0.3833688, 1.548071, -1.230004, -0.8293208, -2.350599, -1.630764, -1.693889, 0.3999461, 0.01281863, 2.798102, -1.156858, 0.1784633, 0.2034048, 1.516435, -2.913709, -1.466816, 1.835354, -1.075801, 0.09710264, 1.883306, -3.191933, -1.470959, 1.284588, -1.146067, 0.6585308, -2.814582, 1.492582, 0.8397313, -0.7456402, -0.3908352]}
  - {case: "no_window_and_short_sequences", targets: [jax], modes: [eager], of: "values: output 1", says: "float32", at: "1-3 6-8 11-13 16-18 21-23 26-28 31-33 36-38 41-43 46-48 51-53 56-58", gives: [4.120395e-09, -0, 4.120395e-09, 0.7374042, 2.377493, -1.483012, 0.1419789, 1.791236, -1.073934, 0.1032206, 0.4713153, -1.691063, -0.4661798, 0.004706323, -3.363629, -0.1318774, 2.209814, -0.9282672, 2.37961e-08, -0, 2.37961e-08, 0.09546837, 0.3825544, -0.7857094, -0.8776928, -1.745981, -0.517242, 0.3313505, 1.692948, 1.631432, -0.03674477, 1.162255, -0.6946976, -0.6528505, -0.6814629, -1.585371]}
  - {case: "no_window_and_short_sequences", targets: [numpy, tensorflow], modes: [eager], of: "values: output 1", says: "float32", at: "1-3 6-8 11-13 16-18 21-23 26-28 31-33 36-38 41-43 46-48 51-53 56-58", gives: [0, 0, 0, 0.7374041, 2.377493, -1.483012, 0.1419789, 1.791236, -1.073934, 0.1032206, 0.4713153, -1.691063, -0.4661798, 0.004706323, -3.363629, -0.1318774, 2.209814, -0.9282672, 0, 0, 0, 0.0954684, 0.3825544, -0.7857093, -0.8776928, -1.745981, -0.517242, 0.3313505, 1.692948, 1.631432, -0.03674477, 1.162255, -0.6946976, -0.6528505, -0.6814629, -1.585371]}
  - {case: "odd_window", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-59", gives: [-0.2474152, 0.5410654, -0.7611085, 0.2897552, 0.1079911, 0.8184943, -0.7048406, 0.3048011, 0.2729416, -0.5642985, 0.5991806, -0.7065375, 0.4276382, 0.6122236, -1.265829, 0.1997, -0.390819, 0.6453152, -0.6072024, 0.5057123, 0.01379955, -0.3117614, 0.3593177, 0.5431769, -1.195266, -0.05409122, -0.1757818, 0.1990975, 0.5294491, -1.051438, -0.6059535, 0.537761, -0.3973446, 0.2911735, -0.2572262, 0.2116587, -0.3088707, 0.4202675, -0.3573006, 0.280149, -0.4094017, 0.2525975, -0.2060675, 0.6290968, -0.9418521, -0.6767704, 0.8094689, -0.6730175, -0.1094656, 0.6227992, -0.07580005, -0.3265294, 0.7305194, -0.3321989, -0.06778218, -1.083944, 0.5234377, 0.2331302, -0.1459579, -0.1372759]}
  - {case: "odd_window", targets: [tensorflow], modes: [eager], of: "values: output 1", says: "float32", at: "1-3 6-8 11-13 16-18 21-23 26-28 31-33 36-38 41-43 46-48 51-53 56-58", gives: [-0.2200431, -0.1777032, 0.4713533, -0.4000395, 0.6913964, -0.5777427, -0.2788993, 0.932505, -1.039862, 0.2544962, -0.1530062, -0.0381128, 0.04755625, 0.6045327, -0.9024945, 0.02331567, 0.4986736, -0.7285466, 0.1404163, -0.1743637, 0.1061712, 0.1113968, -0.03424516, -0.06296685, 0.04653005, 0.2662252, -0.4230293, 0.1364513, -0.6497848, 0.7824832, 0.40399, -0.004008935, -0.3983205, 0.7565679, -0.4733341, -0.08717233]}
