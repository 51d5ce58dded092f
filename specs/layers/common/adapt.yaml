title: A layer learns the same from an array, a tensor and batches, with or without labels, and keeps it when saved
python: changes.py
inputs:
  x: [[1, 40], [2, 10], [6, 30], [7, 20]]
  words: {values: [[b], [a], [a], [c], [b], [a]], dtype: string}
  numbers: {values: [[5], [3], [3], [9], [5], [3]], dtype: int64}
  lines: {values: [[a b], [a c], [b a]], dtype: string}
modes: [eager]
cases:
  Normalization:
    matrix: {source: [array, tensor, list, iterator, PyDataset]}
    call: adapted(layers.Normalization(), x, source)(x)
    reference: (x - x.mean(0)) / x.std(0)
    except: [{rule: needs_tensorflow, when: {source: [list, iterator, PyDataset]}}]
  Normalization_of_labelled_batches:
    matrix: {source: [list, iterator, PyDataset]}
    call: adapted(layers.Normalization(), x, source, labelled=True)(x)
    reference: (x - x.mean(0)) / x.std(0)
    except: [needs_tensorflow]
  Normalization_of_a_dataset:
    matrix: {labelled: [false, true]}
    call: adapted(layers.Normalization(), x, "tf.data", labelled)(x)
    reference: (x - x.mean(0)) / x.std(0)
    except: [imports_tensorflow]
  Normalization_without_an_axis:
    matrix: {source: [array, iterator]}
    call: adapted(layers.Normalization(axis=None), x, source)(x)
    reference: (x - x.mean()) / x.std()
    except: [{rule: needs_tensorflow, when: {source: iterator}}]
  Normalization_is_saved:
    call: reloaded(adapted(layers.Normalization(), x, "array"), x)(x)
    reference: (x - x.mean(0)) / x.std(0)
  Normalization_broadcasts_its_mean:
    matrix: {mean: [2.0, [1.0, 2.0]], axis: [(1, 2), (-2, -1), (2, 1)]}
    inputs: {y: {shape: [2, 3, 2]}}
    call: layers.Normalization(axis, mean, mean)(y)
    reference: (y - np.array(mean)) / np.sqrt(mean)
  # The median of the eight values lies between 7 and 10.
  Discretization:
    matrix: {source: [array, tensor, list, iterator]}
    call: adapted(layers.Discretization(num_bins=2), x, source)(ops.array([6.5, 10.5]))
    expect: {values: [0, 1]}
    except: [needs_tensorflow]
  Discretization_of_labelled_batches:
    call: adapted(layers.Discretization(num_bins=2), x, "iterator", labelled=True)(ops.array([6.5, 10.5]))
    expect: {values: [0, 1]}
    except: [needs_tensorflow]
  Discretization_of_a_dataset:
    matrix: {labelled: [false, true]}
    call: adapted(layers.Discretization(num_bins=2), x, "tf.data", labelled)(ops.array([6.5, 10.5]))
    expect: {values: [0, 1]}
    except: [imports_tensorflow]
  Discretization_is_saved:
    call: reloaded(adapted(layers.Discretization(num_bins=2), x, "array"), x)(ops.array([[6.5, 10.5]]))
    expect: {values: [[0, 1]]}
    except: [needs_tensorflow]
  # A vocabulary starts with its special tokens, and goes on from the most frequent to the rarest.
  StringLookup:
    matrix: &batches {source: [tensor, iterator, tf.data], labelled: [false, true]}
    call: adapted(layers.StringLookup(), words, source, labelled)(words)
    expect: {values: [[2], [1], [1], [3], [2], [1]]}
    except: [needs_tensorflow]
  IntegerLookup:
    matrix: *batches
    call: adapted(layers.IntegerLookup(), numbers, source, labelled)(numbers)
    expect: {values: [[2], [1], [1], [3], [2], [1]]}
    except: [needs_tensorflow]
  TextVectorization:
    matrix: *batches
    call: adapted(layers.TextVectorization(), lines, source, labelled)(lines)
    expect: {values: [[2, 3], [2, 4], [3, 2]]}
    except: [needs_tensorflow]
  StringLookup_is_saved:
    call: reloaded(adapted(layers.StringLookup(), words, "tensor"), words)(words)
    expect: {values: [[2], [1], [1], [3], [2], [1]]}
    except: [needs_tensorflow]
  IntegerLookup_is_saved:
    call: reloaded(adapted(layers.IntegerLookup(), numbers, "tensor"), numbers)(numbers)
    expect: {values: [[2], [1], [1], [3], [2], [1]]}
    except: [needs_tensorflow]
  TextVectorization_is_saved:
    call: reloaded(adapted(layers.TextVectorization(), lines, "tensor"), lines)(lines)
    expect: {values: [[2, 3], [2, 4], [3, 2]]}
    except: [needs_tensorflow]
  TextVectorization_is_saved_with_its_weights:
    call: reloaded(adapted(layers.TextVectorization(output_mode="tf_idf"), lines, "tensor"), lines)(lines)[:, 1:]
    # A word's weight is log(1 + lines / (1 + lines that hold it)).
    reference: np.array([[1, 1, 0], [1, 0, 1], [1, 1, 0]]) * np.log(1 + 3 / (1 + np.array([3, 2, 1])))
    except: [needs_tensorflow]
