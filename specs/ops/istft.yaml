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
  hamming_clipped:
    params: {length: 8, args: {window: hamming, length: 5}}
    modes: [eager, symbolic]
  without_centering:
    params: {length: 8, args: {window: hamming, center: False}}
    modes: [eager, symbolic]
  no_window:
    params: {length: 8, args: {window: None}}
    modes: [eager, symbolic]
  undoes_stft:
    inputs: {x: {shape: [2, 16]}}
    call: ops.istft(ops.stft(x, 8, 2, 8), 8, 2, 8)
    reference: x
    modes: [eager, symbolic]
  nan_stays_in_its_sample:
    inputs:
      re: [[[nan, 1, 2], [nan, 3, 1]], [[1, 2, 3], [2, 0, 1]]]
      im: [[[0, 1, 0], [0, 2, 0]], [[0, 1, 0], [0, 2, 0]]]
    call: ops.istft((re, im), 4, 2, 4)
    reference: ref.spectral.istft((re, im), 4, 2, 4)
    modes: [eager, symbolic]
