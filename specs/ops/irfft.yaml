title: irfft gives the real signal of fft_length samples that has the given frequencies
inputs:
  re: {shape: [null, 3, 4]}
  im: {shape: [null, 3, 4]}
params: {n: 7}
call: ops.irfft((re, im), fft_length=n)
reference: np.fft.irfft(re + 1j * im, n)
cases:
  odd_length:
    expect: {shape: [null, 3, 7], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {re: numeric, im: numeric}}
  inferred_length:
    params: {n: None}
  cropped_and_padded:
    matrix: {n: [4, 10]}
    modes: [eager, symbolic]
  nan_stays_in_its_sample:
    inputs: {re: [[nan, 1], [2, 3]], im: [[0, 0], [0, 0]]}
    params: {n: None}
    modes: [eager, symbolic]
  parts_differ_in_shape:
    inputs: {im: {shape: [null, 3, 1]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
