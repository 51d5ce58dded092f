title: Training goes on from a file that an older release wrote, as if it had not stopped
python: stepping.py
inputs: {x: {shape: [4, 2]}, y: {shape: [4, 1]}, gk: {shape: [4, 2, 1]}, gb: {shape: [4, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
  loaded: keras.saving.load_model("m.keras")
write:
  - take_steps(model, gk[:3], gb[:3])
  - model.save("m.keras")
call: take_steps(loaded, gk[3:], gb[3:])
modes: [from_3.0, from_3.5, from_3.8, from_3.12]
cases:
  fit:
    compile: optimizers.SGD(optimizers.schedules.ExponentialDecay(0.2, 2, 0.5), momentum=0.7), "mse", metrics=["mae"], jit_compile=False
    write: ["model.fit(x, y, batch_size=2, shuffle=False, verbose=0)", model.save("m.keras")]
    define:
      run: "ref.training.fit(x, y, kernel, bias, lambda step: 0.2 * 0.5 ** (step / 2), batch_size=2, epochs=2, momentum=0.7)"
    steps:
      call: {call: loaded(x), reference: "x @ run.kernels[0] + run.biases[0]"}
      fit:
        call: loaded.fit(x, y, batch_size=2, shuffle=False, verbose=0)
        expect: {logs: {loss: "run.loss[1:]", mae: "run.mae[1:]"}, state: {loaded: [run.kernel, run.bias]}}
  adam:
    compile: optimizers.Adam(0.1, beta_1=0.7, beta_2=0.8), "mse"
    define: {last: "ref.optimizers.run('Adam', dict(kernel=kernel, bias=bias), [gk, gb], learning_rate=0.1, beta_1=0.7, beta_2=0.8)[3]"}
    expect: &last {state: {loaded: [last.kernel, last.bias]}}
  loss_scale:
    compile: optimizers.LossScaleOptimizer(optimizers.SGD(0.1, 0.7), initial_scale=2.0, dynamic_growth_steps=2), "mse"
    define:
      settings: dict(initial_scale=2.0, dynamic_growth_steps=2, learning_rate=0.1, momentum=0.7)
      last: ref.optimizers.run_with_dynamic_scale("SGD", dict(kernel=kernel, bias=bias), [gk, gb], **settings)[3]
    expect: *last
  legacy_file_is_compiled:
    compile: optimizers.SGD(0.25), "mse", metrics=[metrics.MeanAbsoluteError(name="mine")]
    layers: {loaded: keras.saving.load_model("m.h5")}
    write: model.save("m.h5")
    steps:
      rate: {call: ops.convert_to_tensor(loaded.optimizer.learning_rate), expect: {values: 0.25}}
      evaluate:
        call: loaded.test_on_batch(x, y, return_dict=True)
        expect: {logs: {loss: ((x @ kernel + bias - y) ** 2).mean(), mine: np.abs(x @ kernel + bias - y).mean()}}
