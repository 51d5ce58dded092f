title: Dropout draws a new mask at each training step
inputs: {x: {shape: [2, 64], range: [1, 2]}}
layers:
  model:
    make: keras.Sequential([keras.Input((64,)), layers.Dropout(0.5, seed=1), layers.Dense(1, use_bias=False)])
    weights: {kernel: {shape: [64, 1]}}
compile: optimizers.SGD(0.0), "mse"
modes: [train_eager, train]
cases:
  fit:
    also: [train_jit]
    call: ops.array(model.fit(x, x[:, :1], epochs=3, shuffle=False, verbose=0).history["loss"])
    expect: &all_differ {shape: [3], holds: len(np.unique(result)) == 3}
  train_on_batch:
    call: ops.array([model.train_on_batch(x, x[:, :1]) for step in range(3)])
    expect: *all_differ
