title: MelSpectrogram sums the power of centred frames in bands of the mel scale
since: "3.1"
inputs:
  x: {shape: [null, 40]}
params: {options: {power_to_db: False}}
layers:
  mel: layers.MelSpectrogram(16, 8, sampling_rate=8000, num_mel_bins=3, min_freq=100.0, **options)
call: mel(x)
define:
  centred: np.pad(x, ((0, 0), (8, 8)), "reflect")
  power: np.abs(ref.audio.spectra(centred, np.hanning(17)[:16], 8, 16)) ** 2
  bands: (power @ ref.audio.mel_filters(3, 16, 8000, 100, 4000)).swapaxes(1, 2)
reference: bands
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 6], dtype: float32}
  masked:
    inputs: {x: {shape: [2, 40], mask: [true, false]}}
    masking: drops
  magnitudes_of_a_short_window:
    params:
      options: {power_to_db: False, sequence_length: 12, window: hamming, max_freq: 3000.0, mag_exp: 1.0}
    define:
      magnitudes: np.abs(ref.audio.spectra(centred, np.pad(np.hamming(13)[:12], 2), 8, 16))
    reference: (magnitudes @ ref.audio.mel_filters(3, 16, 8000, 100, 3000)).swapaxes(1, 2)
  decibels:
    matrix: {options: [{top_db: 3.0, ref_power: 0.01, min_power: 1e-10}, {top_db: 80.0, ref_power: 100.0, min_power: 4.0}]}
    define:
      db: 10 * np.log10(np.maximum(bands, options["min_power"]) / options["ref_power"])
    reference: np.maximum(db, db.max() - options["top_db"])
  nan:
    inputs: {x: [[1, 2, 3, 4, nan, 6, 7, 8, 9]]}
  mixed_precision:
    config: {dtype_policy: mixed_bfloat16}
    expect: {dtype: bfloat16}
