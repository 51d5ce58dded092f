title: A model that is fitted, saved, and fitted further on another backend ends where an unbroken run would
# `custom_objects` finds the class that torch saves under a module of its own; see bugs/file_from_torch_loads_elsewhere.yaml.
inputs: {x: {shape: [4, 2]}, y: {shape: [4, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
  loaded: keras.saving.load_model("m.keras", custom_objects=dict(SGD=optimizers.SGD, Adam=optimizers.Adam))
write:
  - model.fit(x, y, batch_size=2, shuffle=False, verbose=0)
  - model.save("m.keras")
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  momentum_and_a_schedule:
    compile: optimizers.SGD(optimizers.schedules.ExponentialDecay(0.2, 2, 0.5), momentum=0.7), "mse", metrics=["mae"], jit_compile=False
    define:
      run: "ref.training.fit(x, y, kernel, bias, lambda step: 0.2 * 0.5 ** (step / 2), batch_size=2, epochs=3, momentum=0.7)"
    steps:
      predict: {call: "loaded.predict(x, verbose=0)", reference: "x @ run.kernels[0] + run.biases[0]"}
      fit:
        call: loaded.fit(x, y, batch_size=2, epochs=2, shuffle=False, verbose=0)
        expect: {logs: {loss: "run.loss[1:]", mae: "run.mae[1:]"}, state: {loaded: [run.kernel, run.bias]}}
    also: [from_previous]
  # Every target lies above its prediction, so a batch's gradient is minus the mean of its inputs, whatever the weights.
  adam:
    inputs: {y: {shape: [4, 1], range: [8, 9]}}
    compile: optimizers.Adam(0.1, beta_1=0.7, beta_2=0.8), "mae", jit_compile=False
    define:
      slopes: "[-x[:2].mean(0)[:, None], -x[2:].mean(0)[:, None]] * 2"
      after: ref.optimizers.run("Adam", dict(kernel=kernel, bias=bias), [slopes, -np.ones((4, 1))], learning_rate=0.1, beta_1=0.7, beta_2=0.8)
    steps:
      iterations:
        call: ops.convert_to_tensor(loaded.optimizer.iterations)
        expect: {values: 2, state: {loaded: ["after[1].kernel", "after[1].bias"]}}
      fit:
        call: loaded.fit(x, y, batch_size=2, shuffle=False, verbose=0)
        expect: {state: {loaded: ["after[3].kernel", "after[3].bias"]}}
  a_frozen_layer_stays_still:
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(2, use_bias=False, trainable=False), layers.Dense(1)])
        weights: {frozen: {shape: [2, 2]}, kernel: {shape: [2, 1]}, bias: {shape: [1]}}
    compile: optimizers.SGD(0.1, momentum=0.7), "mse", jit_compile=False
    define: {run: "ref.training.fit(x @ frozen, y, kernel, bias, 0.1, batch_size=2, epochs=2, momentum=0.7)"}
    call: loaded.fit(x, y, batch_size=2, shuffle=False, verbose=0)
    expect: {state: {loaded: [frozen, run.kernel, run.bias]}}
    modes: [to_next]
