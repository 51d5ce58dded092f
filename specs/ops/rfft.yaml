title: rfft gives the non-negative frequencies of a real signal, cropped or padded to fft_length
inputs:
  x: {shape: [null, 3, 6]}
params: {n: 9}
call: ops.rfft(x, fft_length=n)
reference: (np.fft.rfft(x, n).real, np.fft.rfft(x, n).imag)
cases:
  padded:
    expect: {shape: [null, 3, 5], dtype: float32, grad: {x: numeric}}
  lengths:
    matrix: {n: [None, 4]}
  nan_stays_in_its_sample:
    inputs: {x: [[nan, 1, 2], [3, 4, 6]]}
    call: ops.rfft(x)[0]
    reference: np.fft.rfft(x).real
    modes: [eager, symbolic]
