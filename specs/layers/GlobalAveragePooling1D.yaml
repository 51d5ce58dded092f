title: GlobalAveragePooling1D averages the steps that are not masked
inputs:
  x: {values: [[[1], [3], [100]], [[5], [100], [100]]], mask: [[true, true, false], [true, false, false]]}
layers:
  pool: layers.GlobalAveragePooling1D()
  model: keras.Sequential([layers.Identity(), pool])
expect: {values: [[2], [5]], mask: null}
cases:
  alone: {call: pool(x)}
  in_a_model: {call: model(x)}
