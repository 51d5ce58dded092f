title: A folder of sounds gives each with its class, padded or cut to one length
python: folders.py
needs: tensorflow
params: {plain: {shuffle: False, verbose: False}}
define: {padded: "np.tril(np.full((3, 3), 0.5))[..., None]"}
modes: [eager]
cases:
  padded:
    matrix: {label_mode: [int, categorical, binary]}
    call: joined(keras.utils.audio_dataset_from_directory(sounds(2, 1), label_mode=label_mode, **plain))
    reference: (padded, dict(int=np.array([0, 0, 1]), categorical=np.eye(2)[[0, 0, 1]], binary=np.array([[0], [0], [1]]))[label_mode])
  no_labels:
    call: joined(keras.utils.audio_dataset_from_directory(sounds(3), labels=None, **plain))
    reference: padded
  cut:
    call: joined(keras.utils.audio_dataset_from_directory(sounds(2, 1), output_sequence_length=2, batch_size=2, **plain))[0]
    reference: padded[:, :2]
  ragged:
    call: list(keras.utils.audio_dataset_from_directory(sounds(2, 1), ragged=True, **plain))[0][0].row_lengths().numpy()
    expect: {values: [1, 2, 3]}
  refused:
    matrix: {options: [{ragged: True, output_sequence_length: 2}, {sampling_rate: 0}, {sampling_rate: 1.5}, {label_mode: binary}]}
    call: keras.utils.audio_dataset_from_directory(sounds(1, 1, 1), **options)
    expect: {raises: ValueError}
