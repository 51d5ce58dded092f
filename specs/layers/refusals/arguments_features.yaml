title: The constructor of a layer for numbers, sound or text refuses an invalid argument
# Only the constructor runs, so an error in a later call cannot stand in for its refusal.
# The message must name the argument. Its class is left open, as releases differ between TypeError and ValueError.
modes: [eager]
cases:
  CategoryEncoding:
    matrix:
      bad:
        [{num_tokens: None}, {num_tokens: 0}, {num_tokens: -1}, {output_mode: nonsense}, {output_mode: int}]
    call: layers.CategoryEncoding(**dict(num_tokens=3) | bad)
    expect: {raises: {type: Exception, match: num_tokens|output_mode|nonsense}}
  Discretization:
    matrix:
      bad:
        [{num_bins: None}, {num_bins: -1}, {bin_boundaries: [0], num_bins: 2}, {num_bins: 2, output_mode: nonsense},
         {num_bins: 2, sparse: True}]
    call: layers.Discretization(**bad)
    expect: {raises: {type: Exception, match: num_bins|sparse|nonsense}}
  Normalization:
    matrix:
      bad:
        [{axis: 1.5}, {axis: "1"}, {axis: (1.5,)}, {mean: 1}, {variance: 1}, {mean: [1, 2], variance: [1, 2, 3]},
         {variance: [[1]], mean: [[1]]}]
    call: layers.Normalization(**bad)
    expect: {raises: {type: Exception, match: axis|mean|variance}}
  MelSpectrogram:
    matrix:
      bad: [{sequence_length: 9}]
    call: layers.MelSpectrogram(**dict(fft_length=8) | bad)
    expect: {raises: {type: Exception, match: sequence_length}}
  STFTSpectrogram:
    matrix:
      bad:
        [{frame_length: 2.5}, {frame_length: "8"}, {frame_step: 0}, {frame_step: 9}, {frame_step: 2.5}, {fft_length: 4},
         {fft_length: 16.5}, {mode: nonsense}, {scaling: nonsense}, {padding: nonsense}]
    call: layers.STFTSpectrogram(**dict(frame_length=8) | bad)
    expect: {raises: {type: Exception, match: frame_length|frame_step|fft_length|nonsense}}
  Hashing:
    matrix:
      bad:
        [{num_bins: None}, {num_bins: 0}, {num_bins: -1}, {output_mode: nonsense}, {sparse: True}, {salt: "a"},
         {salt: (1, 2, 3)}, {salt: 1.5}, {dtype: float32}]
    call: layers.Hashing(**dict(num_bins=3) | bad)
    expect: {raises: {type: Exception, match: num_bins|sparse|salt|dtype|nonsense}}
    except: [needs_tensorflow]
  HashedCrossing:
    matrix:
      bad: [{output_mode: nonsense}, {output_mode: count}]
    call: layers.HashedCrossing(**dict(num_bins=3) | bad)
    expect: {raises: {type: Exception, match: output_mode|nonsense}}
    except: [needs_tensorflow]
  StringLookup:
    matrix:
      bad:
        [{max_tokens: 0}, {max_tokens: 1}, {num_oov_indices: -1}, {output_mode: nonsense}, {pad_to_max_tokens: True},
         {output_mode: count, invert: True}, {sparse: True}, {idf_weights: [1.0]}, {vocabulary: []}, {colour: 1},
         {vocabulary: ["a", "a"]}, {max_tokens: 2, vocabulary: ["a", "b"]}, {mask_token: "b", vocabulary: ["a", "b"]},
         {output_mode: tf_idf, vocabulary: ["a"]}, {output_mode: tf_idf, vocabulary: ["a"], idf_weights: [1.0, 2.0]},
         {salt: "a"}, {salt: (1, 2, 3)}]
    call: layers.StringLookup(**bad)
    expect: {raises: {type: Exception, match: max_tokens|num_oov_indices|pad_to_max_tokens|invert|sparse|idf_weights|vocabulary|colour|salt|nonsense}}
    except: [needs_tensorflow]
  IntegerLookup:
    matrix:
      bad:
        [{max_tokens: 0}, {max_tokens: 1}, {num_oov_indices: -1}, {output_mode: nonsense}, {pad_to_max_tokens: True},
         {output_mode: count, invert: True}, {sparse: True}, {idf_weights: [1.0]}, {vocabulary: []}, {colour: 1},
         {vocabulary: [1, 1]}, {max_tokens: 2, vocabulary: [1, 2]}, {mask_token: 2, vocabulary: [1, 2]},
         {output_mode: tf_idf, vocabulary: [1]}, {vocabulary_dtype: float32}, {oov_method: nonsense}, {salt: 1}]
    call: layers.IntegerLookup(**bad)
    expect: {raises: {type: Exception, match: max_tokens|num_oov_indices|pad_to_max_tokens|invert|sparse|idf_weights|vocabulary|colour|vocabulary_dtype|salt|nonsense}}
    except: [needs_tensorflow]
  TextVectorization:
    matrix:
      bad:
        [{standardize: nonsense}, {split: nonsense}, {output_mode: nonsense}, {max_tokens: 1}, {ngrams: 1.5}, {ngrams: "2"},
         {ngrams: (1, 1.5)}, {output_sequence_length: 2.5}, {output_mode: count, output_sequence_length: 2},
         {output_mode: count, ragged: True}, {vocabulary: ["a", "a"]}]
    call: layers.TextVectorization(**bad)
    expect: {raises: {type: Exception, match: max_tokens|ngrams|output_sequence_length|ragged|vocabulary|nonsense}}
    except: [needs_tensorflow]
