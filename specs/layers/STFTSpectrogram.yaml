title: STFTSpectrogram transforms each windowed frame of a signal
since: "3.7"
inputs:
  x: {shape: [null, 20, 1]}
params: {options: {}}
layers:
  stft: layers.STFTSpectrogram("magnitude", frame_length=6, **options)
call: stft(x)
reference: np.abs(ref.audio.spectra(x[..., 0], np.hanning(6) / np.linalg.norm(np.hanning(6)), 3, 8))
modes: [eager, symbolic]
laws:
  channels_first: Without expand_dims, it joins the channels with the frequencies.
  global_data_format: Without expand_dims, it joins the channels with the frequencies.
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 5, 5], dtype: float32}
  masked:
    inputs: {x: {shape: [1, 6, 1], mask: [[true, true, true, true, false, false]]}}
    masking: drops
  periodic_hamming_spectrum:
    params:
      options: {frame_step: 2, fft_length: 16, window: hamming, periodic: True, scaling: spectrum}
    reference: np.abs(ref.audio.spectra(x[..., 0], np.hamming(7)[:6] / np.hamming(7)[:6].sum(), 2, 16))
  parts:
    matrix: {part: [real, imag]}
    layers:
      stft: layers.STFTSpectrogram(part, frame_length=8, scaling=None)
    reference: "{'real': np.real, 'imag': np.imag}[part](ref.audio.spectra(x[..., 0], np.hanning(8), 4, 8))"
  trainable_kernels:
    inputs: {x: {shape: [null, 8, 1]}}
    layers:
      stft:
        make: layers.STFTSpectrogram("magnitude", frame_length=4)
        weights: {real: {shape: [4, 1, 3]}, imag: {shape: [4, 1, 3]}}
    reference: np.hypot(ref.conv.conv(x, real, strides=2), ref.conv.conv(x, imag, strides=2))
    modes: [eager, grad]
    expect: {grad: {x: numeric, real: numeric, imag: numeric}}
  same_padding:
    params: {options: {padding: same}}
    expect: {shape: [null, 7, 5]}
    reference: null
  as_an_image_with_channels_first:
    inputs: {x: {shape: [null, 3, 20]}}
    params: {options: {expand_dims: True, data_format: channels_first, scaling: None}}
    reference: np.abs(ref.audio.spectra(x, np.hanning(6), 3, 8))
  nan:
    inputs: {x: [[[1], [2], [nan], [3], [4], [5]]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  bfloat16_is_refused:
    config: {dtype_policy: mixed_bfloat16}
    modes: [eager]
    expect: {raises: TypeError}
  short_transform:
    params: {options: {fft_length: 4}}
    expect: {raises: ValueError}
