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
  no_window:
    params: {length: 8, args: {window: None}}
    modes: [eager, symbolic]
  no_window_and_short_sequences:
    params: {args: {window: None}}
    modes: [eager]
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
