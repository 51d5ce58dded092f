title: A model with a sparse Input takes sparse tensors, also once it is saved and read on another backend
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], shape: [null, 4], sparse: true}
layers:
  dense: {make: layers.Dense(2), weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}}
cases:
  wired:
    call: dense(ops.tanh(x))
    reference: np.tanh(x) @ kernel + bias
    modes: [functional, reload, to_jax, to_tensorflow]
    expect: {storage: dense}
  sparse_output:
    call: ops.tanh(x)
    reference: np.tanh(x)
    modes: [functional, reload, to_jax, to_tensorflow]
    expect: {storage: sparse}
  dense_input_makes_it_dense:
    layers: {model: "keras.Sequential([keras.Input((4,)), layers.Identity()])"}
    call: model(x)
    reference: x
    modes: [eager, predict]
    expect: {storage: dense}
  dense_input_pads_ragged_rows:
    inputs: {x: {shape: [3, 3], ragged: [3, 0, 1]}}
    layers: {model: "keras.Sequential([keras.Input((None,)), layers.Identity()])"}
    call: model(x)
    reference: x
    modes: [eager, predict]
    expect: {storage: dense}
  sparse_input_takes_dense:
    inputs: {x: {shape: [3, 4], sparse: true}}
    layers:
      model: {make: "keras.Sequential([keras.Input((4,), sparse=True), layers.Dense(2, use_bias=False)])", weights: {w: {shape: [4, 2]}}}
    call: (model(x), model(ops.convert_to_tensor(x, sparse=False)))
    reference: (x @ w, x @ w)
    modes: [eager]
  clone:
    layers: {model: 'keras.models.clone_model((lambda x: keras.Model(x, layers.Identity()(x)))(keras.Input((4,), sparse=True)))'}
    call: model(x)
    reference: x
    modes: [eager]
    expect: {storage: sparse}
  clone_of_sequential:
    layers: {model: 'keras.models.clone_model(keras.Sequential([keras.Input((4,), sparse=True), layers.Identity()]))'}
    call: model(x)
    reference: x
    modes: [eager]
    expect: {storage: sparse}
