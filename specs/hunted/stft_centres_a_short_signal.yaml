title: stft reflects a signal as often as it takes to centre the first frame
inputs:
  x: [1, 2, 4]
call: ops.stft(x, 8, 4, 8, window=None)[0]
reference: np.fft.rfft(np.pad(x, 4, "reflect")[None, :8]).real
expect: {tolerance: {atol: 1e-5}}
modes: [eager]
