title: A saved model is compiled as it was, on every backend
# Lamb has no class of its own on torch, so a file names it in the same way on every backend.
inputs: {x: {shape: [4, 2]}, y: {shape: [4, 2]}}
matrix: {file: [m.keras, m.h5]}
layers:
  a: keras.Input((2,))
  one: {make: 'layers.Dense(2, name="one")', weights: {k1: {shape: [2, 2]}, b1: {shape: [2]}}}
  two: {make: 'layers.Dense(2, name="two", kernel_regularizer=regularizers.L1(0.5))', weights: {k2: {shape: [2, 2]}, b2: {shape: [2]}}}
  model: keras.Model(a, one(a))
  loaded: keras.saving.load_model(file)
define: {e1: x @ k1 + b1 - y, e2: x @ k2 + b2 - y}
write: model.save(file)
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  names:
    compile: '"lamb", "mse", metrics=["mae"], jit_compile=False'
    call: loaded.test_on_batch(x, y, return_dict=True)
    expect: {outputs: 2, logs: {loss: (e1 ** 2).mean(), mae: np.abs(e1).mean()}}
    modes: [to_next]
  objects:
    inputs: {weight: [1, 0, 2, 0.5]}
    compile: >-
      optimizers.Lamb(), losses.Huber(0.25, reduction="sum"), metrics=[metrics.RootMeanSquaredError(name="root")],
      weighted_metrics=[metrics.MeanAbsoluteError(name="weighed")], jit_compile=False
    call: loaded.test_on_batch(x, y, weight, return_dict=True)
    expect:
      outputs: 3
      logs:
        loss: weight @ scipy.special.huber(0.25, e1).mean(-1)
        root: np.sqrt((e1 ** 2).mean())
        weighed: weight @ np.abs(e1).mean(-1) / weight.sum()
  a_loss_and_a_weight_for_each_output:
    layers: {model: "keras.Model(a, dict(two=two(a), one=one(a)))"}
    compile: >-
      optimizers.Lamb(), dict(two=losses.MeanAbsoluteError(), one=losses.MeanSquaredError()),
      loss_weights=dict(two=3.0, one=0.25), jit_compile=False
    call: loaded.test_on_batch(x, dict(one=y, two=y), return_dict=True)["loss"]
    reference: 0.25 * (e1 ** 2).mean() + 3 * np.abs(e2).mean() + 0.5 * np.abs(k2).sum()
  flags:
    matrix: {file: [m.keras]}
    compile: optimizers.Lamb(), "mse", run_eagerly=True, steps_per_execution=3
    steps:
      run_eagerly: {call: loaded.run_eagerly, expect: {values: true}}
      steps_per_execution: {call: loaded.steps_per_execution, expect: {values: 3}}
    modes: [to_next]
  # The default of jit_compile is "auto", which each backend is to settle for itself.
  auto_is_the_readers_choice:
    matrix: {file: [m.keras]}
    layers: {fresh: "keras.Sequential([keras.Input((2,)), layers.Dense(2)])"}
    compile: optimizers.Lamb(), "mse"
    steps:
      compile: fresh.compile(optimizers.Lamb(), "mse")
      same: loaded.jit_compile == fresh.jit_compile
    expect: {values: true}
    modes: [to_jax]
