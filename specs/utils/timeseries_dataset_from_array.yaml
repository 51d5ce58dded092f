title: timeseries_dataset_from_array gives every window that fits, with the target at the window's start
python: folders.py
needs: tensorflow
params: {data: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], targets: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90]}
modes: [eager]
cases:
  windows:
    matrix: {stride: [1, 3], rate: [1, 2]}
    define: {starts: "np.arange(0, 10 - 2 * rate, stride)"}
    call: joined(keras.utils.timeseries_dataset_from_array(data, targets, 3, stride, rate, batch_size=4))
    reference: (starts[:, None] + rate * np.arange(3), 10 * starts)
  between:
    call: stacked(keras.utils.timeseries_dataset_from_array(data, targets, 2, start_index=3, end_index=7, batch_size=None))
    reference: (np.array([[3, 4], [4, 5], [5, 6]]), np.array([30, 40, 50]))
  fewer_targets:
    call: joined(keras.utils.timeseries_dataset_from_array(data, targets[:2], 2))[0]
    expect: {values: [[0, 1], [1, 2]]}
  shuffled_windows_keep_their_targets:
    call: joined(keras.utils.timeseries_dataset_from_array(data, targets, 2, shuffle=True, seed=3, batch_size=4))
    expect: {holds: ["10 * result[0][:, 0] == result[1]", "np.sort(result[1]) == 10 * np.arange(9)"]}
  refused:
    matrix:
      options: [{start_index: -1}, {start_index: 10}, {start_index: 4, end_index: 3}, {end_index: 11}, {sampling_rate: 0}, {sampling_rate: 10}, {sequence_stride: 0}, {sequence_stride: 10}]
    call: keras.utils.timeseries_dataset_from_array(data, None, 2, **options)
    expect: {raises: ValueError}
