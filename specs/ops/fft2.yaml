title: fft2 gives the discrete Fourier transform of the last two axes, as real and imaginary parts
inputs:
  re: {shape: [null, 3, 5]}
  im: {shape: [null, 3, 5]}
call: ops.fft2((re, im))
reference: (np.fft.fft2(re + 1j * im).real, np.fft.fft2(re + 1j * im).imag)
cases:
  main:
    expect: {shape: [null, 3, 5], dtype: float32, grad: {re: numeric, im: numeric}}
    except:
      - when: {backend: openvino, mode: eager}
        expect: {tolerance: {atol: 4e-6}}
        because: OpenVINO's sines and cosines are rounded to float32, which leaves about 1e-7 in each of the 15 terms, even where they cancel.
  nan_stays_in_its_sample:
    inputs: {re: [[[nan, 1]], [[2, 3]]], im: [[[nan, 0]], [[1, -1]]]}
    modes: [eager, symbolic]
  parts_differ_in_shape:
    inputs: {im: {shape: [null, 3, 1]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
  integers:
    inputs: {re: {shape: [2, 4], dtype: int32}, im: {shape: [2, 4], dtype: int32}}
    modes: [eager]
    expect: {raises: ValueError}
