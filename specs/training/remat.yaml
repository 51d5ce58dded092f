title: remat keeps a function's values and gradients, and runs it again in the backward pass
since: "3.9"
python: recompute.py
inputs: {x: {shape: [5, 2]}}
cases:
  values_and_gradients:
    inputs: {z: {shape: [5, 2]}}
    call: "keras.remat(lambda a, b: ops.sin(a) * b)(x, z)"
    reference: np.sin(x) * z
    modes: [eager, jit, grad]
    expect: {grad: {x: numeric, z: numeric}}
  several_results:
    call: "keras.remat(lambda a: (ops.sin(a), a * a))(x)"
    reference: (np.sin(x), x * x)
    modes: [eager]
  keyword_arguments:
    call: "keras.remat(lambda a, scale=1.0: ops.sin(a) * scale)(x, scale=3.0)"
    reference: 3 * np.sin(x)
    modes: [eager]
  # Python can count runs only where nothing is traced.
  runs_again:
    layers:
      again: layers.Activation(keras.remat(counted("again")))
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(2), again, layers.Activation(counted("once"))])
        weights: [{shape: [2, 2]}, {shape: [2]}]
    compile: optimizers.SGD(0.1), "mse"
    call: 'runs(lambda: model.train_on_batch(x, x), "again", "once")'
    modes: [train_eager]
    expect: {values: [2, 1]}
