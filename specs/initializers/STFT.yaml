title: STFT gives the convolution kernel of one side of a windowed Fourier transform
# A frame of 6 samples, and a transform of length 8, which has 5 distinct frequencies.
params: {side: real, options: {}}
define:
  transform: np.fft.rfft(np.eye(6), 8)[:, None, :]
  window: scipy.signal.windows.hann(6)
  scale: np.linalg.norm(window)
call: initializers.STFT(side, **options)((6, 1, 5))
reference: (transform.real if side == "real" else transform.imag) * window[:, None, None] / scale
modes: [eager]
cases:
  defaults:
    call: initializers.STFT()((6, 1, 5))
    modes: [eager, jit]
    expect: {dtype: float32}
  imaginary: {params: {side: imag}}
  periodic_hamming:
    params: {options: {window: hamming, periodic: true}}
    define: {window: "scipy.signal.windows.hamming(6, sym=False)"}
  window_by_its_values:
    matrix: {scaling: [density, spectrum, null]}
    params: {values: [0.5, -0.25, 1, 0.75, 0.25, 0.125]}
    call: initializers.STFT(side, values, scaling)((6, 1, 5))
    define:
      window: np.array(values)
      scale: "{'density': np.linalg.norm(window), 'spectrum': np.abs(window).sum(), None: 1}[scaling]"
  # `scaling` normalizes the window, so without a window it does nothing.
  no_window:
    params: {options: {window: null}}
    define: {window: np.ones(6), scale: "1"}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: initializers.STFT()((6, 1, 5), dtype)
    expect: {dtype: dtype}
  config:
    params: {side: imag}
    call: initializers.STFT.from_config(initializers.STFT(side, "hamming", "spectrum", True).get_config())((6, 1, 5))
    define: {window: "scipy.signal.windows.hamming(6, sym=False)", scale: window.sum()}
  unknown_side:
    params: {side: both}
    expect: {raises: {type: ValueError, match: side}}
  unknown_window:
    call: initializers.STFT(window="skylight")
    expect: {raises: {type: ValueError, match: (?i)window}}
  unknown_scaling:
    params: {options: {scaling: power}}
    expect: {raises: {type: ValueError, match: scaling}}
  window_of_another_length:
    params: {options: {window: [1, 2, 1]}}
    expect: {raises: {type: ValueError, match: frame_length}}
  window_of_two_axes:
    params: {options: {window: [[1, 2, 3, 3, 2, 1]]}}
    expect: {raises: {type: ValueError, match: frame_length}}
