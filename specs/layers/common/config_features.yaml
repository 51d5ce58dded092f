title: Every argument of a layer for numbers, sound or text is in its config, and survives a round trip through JSON
python: configs.py
modes: [eager]
expect: {values: kept, dtype: string}
cases:
  CategoryEncoding:
    matrix:
      change:
        [{num_tokens: 4, output_mode: count}, {sparse: True}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.CategoryEncoding, dict(num_tokens=3), change)
  Discretization:
    matrix:
      change: [{num_bins: 4, epsilon: 0.1, output_mode: count}, {dtype: float16}]
    call: kept(layers.Discretization, dict(num_bins=3), change)
  Normalization:
    matrix:
      change:
        [{axis: 1, invert: True}, {mean: 2.0, variance: 3.0}, {axis: None}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Normalization, dict(mean=0.0, variance=1.0), change)
  Rescaling:
    matrix:
      change:
        [{scale: 3.0, offset: 1.0}, {scale: [1.0, 2.0], offset: [3.0, 4.0]}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Rescaling, dict(scale=2.0), change)
  MelSpectrogram:
    matrix:
      change:
        [{fft_length: 1024, sequence_stride: 8, sequence_length: 16, window: hamming, sampling_rate: 8000, num_mel_bins: 4},
         {min_freq: 10.0, max_freq: 100.0, power_to_db: False, top_db: 40.0, mag_exp: 1.0, min_power: 0.001, ref_power: 2.0},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.MelSpectrogram, dict(), change)
  STFTSpectrogram:
    matrix:
      change:
        [{mode: real, frame_length: 16, frame_step: 4, fft_length: 512, window: hamming, periodic: True},
         {scaling: spectrum, padding: same, expand_dims: True}, {data_format: channels_first},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.STFTSpectrogram, dict(), change)
  Hashing:
    matrix:
      change: [{num_bins: 4, mask_value: 0, salt: 7}, {output_mode: count}, {dtype: int32}]
    call: kept(layers.Hashing, dict(num_bins=3), change)
    except: [needs_tensorflow]
  HashedCrossing:
    matrix:
      change: [{num_bins: 4, output_mode: one_hot}, {dtype: int32}]
    call: kept(layers.HashedCrossing, dict(num_bins=3), change)
    except: [needs_tensorflow]
  StringLookup:
    matrix:
      change:
        [{max_tokens: 9, num_oov_indices: 2}, {invert: True}, {output_mode: count},
         {mask_token: "m", oov_token: "?", vocabulary: ["b", "c"]}, {encoding: "latin-1"}, {salt: 7}]
    call: kept(layers.StringLookup, dict(vocabulary=["a"]), change)
    except: [needs_tensorflow]
  IntegerLookup:
    matrix:
      change:
        [{max_tokens: 9, num_oov_indices: 2}, {invert: True}, {output_mode: count},
         {mask_token: 0, oov_token: -2, vocabulary: [2, 3]}, {oov_method: farmhash}]
    call: kept(layers.IntegerLookup, dict(vocabulary=[1]), change)
    except: [needs_tensorflow]
  TextVectorization:
    matrix:
      change:
        [{max_tokens: 9, standardize: lower, split: character, ngrams: (1, 2)}, {standardize: None, split: None},
         {output_sequence_length: 3}, {output_mode: count}, {ragged: True}, {vocabulary: ["b", "c"]}, {encoding: "latin-1"}]
    call: kept(layers.TextVectorization, dict(vocabulary=["a"]), change)
    except: [needs_tensorflow]
  Pipeline:
    call: config_is_left_alone(layers.Pipeline([layers.Rescaling(2.0)]))
  Rescaling_leaves_its_config_alone:
    call: config_is_left_alone(layers.Rescaling(2.0))
