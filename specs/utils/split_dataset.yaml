title: split_dataset gives the first samples to the left and the last to the right
python: folders.py
needs: [tensorflow, torch]
inputs: {x: {shape: [5, 2]}, y: {values: [0, 1, 2, 3, 4], dtype: int32}}
layers:
  a: ops.convert_to_numpy(x)
  b: ops.convert_to_numpy(y)
modes: [eager]
cases:
  arrays:
    matrix: {sizes: [{left_size: 3}, {right_size: 0.4}, {left_size: 0.6, right_size: 2}]}
    call: '[stacked(part) for part in keras.utils.split_dataset((a, b), **sizes)]'
    reference: &halves (x[:3], y[:3], x[3:], y[3:])
  of_tensorflow:
    call: '[stacked(part) for part in keras.utils.split_dataset(tensorflow_dataset((a, b)), 3)]'
    reference: *halves
  of_tensorflow_in_a_dict:
    call: '[stacked(part) for part in keras.utils.split_dataset(tensorflow_dataset(dict(p=a, q=b)), 3)]'
    reference: *halves
  of_tensorflow_in_batches:
    call: '[joined(part) for part in keras.utils.split_dataset(tensorflow_dataset((a, b)).batch(2), 3)]'
    reference: *halves
  of_torch:
    call: '[stacked(part) for part in keras.utils.split_dataset(torch_dataset(a, b), 3)]'
    reference: *halves
  shuffled_gives_each_once:
    call: str(sorted([int(label) for part in keras.utils.split_dataset((a, b), 3, shuffle=True, seed=1) for row, label in part]))
    reference: str([0, 1, 2, 3, 4])
  refused:
    matrix: {sizes: [{}, {left_size: 5}, {left_size: -1}, {left_size: 1.5}, {left_size: 3, right_size: 3}, {left_size: 0.7, right_size: 0.7}]}
    call: keras.utils.split_dataset((a, b), **sizes)
    expect: {raises: ValueError}
  arrays_of_two_lengths:
    call: keras.utils.split_dataset((a, b[:3]), 2)
    expect: {raises: {type: Exception, match: different lengths|Size mismatch}}
