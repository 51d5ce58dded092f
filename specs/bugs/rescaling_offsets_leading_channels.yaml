title: With channels first, Rescaling offsets each channel of an image whose axes all differ in size
config: {image_data_format: channels_first}
inputs:
  x: {shape: [1, 3, 4, 5]}
layers:
  rescale: layers.Rescaling([1, 2, 3], [10, 20, 30])
call: rescale(x)
reference: (x + 10) * np.reshape([1, 2, 3], (3, 1, 1))
modes: [eager]
