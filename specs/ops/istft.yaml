title: istft overlaps and adds the frames of a spectrogram, and divides by the window's energy
inputs:
  re: {shape: [null, 4, 5]}
  im: {shape: [null, 4, 5]}
params: {length: 6, args: {}}
call: ops.istft((re, im), length, 2, 8, **args)
reference: ref.spectral.istft((re, im), length, 2, 8, **args)
cases:
  interior:
    call: ops.istft((re, im), 6, 2, 8)[:, 2:]
    reference: ref.spectral.istft((re, im), 6, 2, 8)[:, 2:]
    expect: {shape: [null, 4], dtype: float32, grad: {re: numeric, im: numeric}}
  interior_with_every_argument:
    call: ops.istft((re, im), 8, 2, 8, length=8, window="hamming", center=False)[:, 6:]
    reference: ref.spectral.istft((re, im), 8, 2, 8, 8, "hamming", False)[:, 6:]
    modes: [eager, symbolic]
  ends:
    modes: [eager, symbolic]
    expect: {shape: [null, 6]}
    known:
      - when: {backend: [tensorflow, torch], mode: eager}
        fails: values
        because: It divides by the window energy of an endless signal, which is too much where fewer frames overlap.
        cause: istft-misscales-the-ends
        severity: serious
        owner: keras
  hamming_clipped:
    params: {length: 8, args: {window: hamming, length: 5}}
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: It divides by the window energy of an endless signal, which is too much where fewer frames overlap.
        cause: istft-misscales-the-ends
        severity: serious
        owner: keras
  without_centering:
    params: {length: 8, args: {window: hamming, center: False}}
    modes: [eager, symbolic]
    known:
      - when: {backend: [tensorflow, torch], mode: eager}
        fails: values
        because: It divides by the window energy of an endless signal, which is too much where fewer frames overlap.
        cause: istft-misscales-the-ends
        severity: serious
        owner: keras
  no_window:
    params: {length: 8, args: {window: None}}
    modes: [eager, symbolic]
    known:
      - when: {backend: [tensorflow, torch], mode: eager}
        fails: values
        because: With no window, overlapping frames are added and never divided by their number.
        cause: istft-without-window-adds-overlaps
        severity: serious
        owner: keras
      - when: {backend: [jax, numpy], mode: eager}
        fails: values
        because: With no window, the result is divided by the stride and not the frame length, so it is too large by their ratio.
        cause: istft-without-window-divides-by-stride
        severity: serious
        owner: keras
  undoes_stft:
    inputs: {x: {shape: [2, 16]}}
    call: ops.istft(ops.stft(x, 8, 2, 8), 8, 2, 8)
    reference: x
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: It divides by the window energy of an endless signal, which is too much where fewer frames overlap.
        cause: istft-misscales-the-ends
        severity: serious
        owner: keras
  nan_stays_in_its_sample:
    inputs:
      re: [[[nan, 1, 2], [nan, 3, 1]], [[1, 2, 3], [2, 0, 1]]]
      im: [[[0, 1, 0], [0, 2, 0]], [[0, 1, 0], [0, 2, 0]]]
    call: ops.istft((re, im), 4, 2, 4)
    reference: ref.spectral.istft((re, im), 4, 2, 4)
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "ends", targets: [tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0 6", gives: [0.2771987, 0.1069019]}
  - {case: "hamming_clipped", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-1 4-6 9", gives: [0.2204196, 0.4066728, 0.03809691, 0.03646477, 0.2734266, 0.3633873]}
  - {case: "no_window", targets: [jax, numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-11", gives: [0.5752178, 0.9633713, 0.3803566, 0.5600507, 0.3137, 0.4358111, -0.167099, 0.8830858, -0.1129056, 0.3198098, 1.157266, -0.7773843]}
  - {case: "no_window", targets: [tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-11", gives: [0.4314134, 0.7225285, 0.3803566, 0.5600507, 0.235275, 0.3268584, -0.1253243, 0.6623144, -0.1129056, 0.3198098, 0.8679499, -0.5830382]}
  - {case: "undoes_stft", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-1 15-17 31", gives: [-0.6923505, -0.1751624, -0.3486106, -0.8175426, -0.8170826, -0.4665665]}
  - {case: "without_centering", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-5 8-19 22-27", gives: [-0.02553624, 0.0110918, 0.09238502, 0.004869856, 0.2204196, 0.4066728, 0.03809691, 0.2252989, -0.3593237, -0.0375632, 0.07798867, -0.1096816, 0.01221654, 0.005297078, -0.1633565, 0.07916716, 0.03646477, 0.2734266, 0.3633873, -0.1801094, -0.02707198, -0.1021763, 0.1222491, -0.03320059]}
  - {case: "without_centering", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-5 8-19 22-27", gives: [-0.02553624, 0.0110918, 0.09238502, 0.004869841, 0.2204196, 0.4066728, 0.03809691, 0.2252988, -0.3593237, -0.03756318, 0.07798867, -0.1096816, 0.01221654, 0.005297075, -0.1633565, 0.07916719, 0.03646477, 0.2734266, 0.3633873, -0.1801094, -0.02707198, -0.1021763, 0.1222491, -0.03320059]}
