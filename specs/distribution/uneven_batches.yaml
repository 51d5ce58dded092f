title: Every row counts once and equally on two replicas, however the last batch divides
python: replicas.py
inputs: {x: {shape: [7, 3]}, y: {shape: [7, 2]}}
layers:
  model:
    make: keras.Sequential([keras.Input((3,)), layers.Dense(2)])
    weights: {kernel: {shape: [3, 2]}, bias: {shape: [2]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
modes: [train]
compare: [state, logs]  # The result is only the logs again.
# After a batch of 4, the replicas get 1 and 1 of the n rows, or 2 and 1, or 1 and none.
matrix: {n: [6, 7, 5]}
define:
  first: np.array([1, 1, 0, 0, 1, n == 7, 0])[:n]
  shares: np.array([first, 1 - first])
except: [numpy_has_no_devices, replicas_are_cpus]
known:
  - when: {backend: jax, device: cpu, n: [5, 7]}
    fails: raises
    because: JAX cuts an array only into equal parts, and Keras neither pads the last batch nor gives all of it to each device.
    cause: jax-refuses-a-batch-that-does-not-divide
    severity: serious
    owner: keras
cases:
  predict:
    call: data_parallel(model, 2).run("predict", x[:n], batch_size=4)
    expect: {logs: {predictions: "x[:n] @ kernel + bias", rows: shares}}
  evaluate:
    define: {error: "(x @ kernel + bias - y)[:n]"}
    call: data_parallel(model, 2).run("evaluate", x[:n], y[:n], batch_size=4)
    expect: {logs: {loss: np.mean(error ** 2), mae: np.abs(error).mean(), rows: shares}}
    known:
      - when: {backend: torch, device: cpu, n: 5}
        fails: raises
        because: Keras deals out an odd number of batches unevenly, and every step needs all processes. The one with a batch more waits until the other ends or the time is up.
        cause: torch-replicas-take-unequal-numbers-of-steps
        severity: serious
        owner: keras
  fit:
    define: {run: "ref.training.fit(x[:n], y[:n], kernel, bias, 0.1, batch_size=4)"}
    call: data_parallel(model, 2, patience=10 if n == 5 else 120).run("fit", x[:n], y[:n], batch_size=4)
    expect:
      logs: {loss: run.loss, mae: run.mae, rows: shares}
      state: {model: {kernel: run.kernel, bias: run.bias}}
    known:
      - when: {backend: [tensorflow, torch], device: cpu, n: 7}
        fails: state
        because: The gradient is the mean of the replicas' own means, so a row counts for more on the replica that has fewer.
        cause: replicas-count-equally-whatever-their-rows
        severity: serious
        owner: keras
      - when: {backend: tensorflow, device: cpu, n: 5}
        fails: state
        because: A replica with no rows adds a gradient of zero to the mean, so the step is half as long.
        cause: replicas-count-equally-whatever-their-rows
        severity: serious
        owner: keras
      - when: {backend: torch, device: cpu, n: 5}
        fails: raises
        because: Keras deals out an odd number of batches unevenly, and every step needs all processes. The one with a batch more waits until the other ends or the time is up.
        cause: torch-replicas-take-unequal-numbers-of-steps
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "fit[n=5]", targets: [tensorflow], modes: [train], of: "state: model.bias", says: "float32", at: "0-1", gives: [-0.1387033, 0.2215647]}
  - {case: "fit[n=5]", targets: [tensorflow], modes: [train], of: "state: model.kernel", says: "float32", at: "0-5", gives: [0.4157679, -0.9475527, -0.1292874, -0.8605573, -0.5270113, -0.9321836]}
  - {case: "fit[n=7]", targets: [tensorflow, torch], modes: [train], of: "state: model.bias", says: "float32", at: "0-1", gives: [-0.1348975, 0.2121953]}
  - {case: "fit[n=7]", targets: [tensorflow, torch], modes: [train], of: "state: model.kernel", says: "float32", at: "0-5", gives: [0.4160672, -0.9411932, -0.1144606, -0.840519, -0.5237561, -0.8951423]}
  - {case: ["evaluate[n=5]", "fit[n=5]", "predict[n=5]"], targets: [jax], modes: [train], of: "raises", says: "IndivisibleError: One of device_put args was given the sharding NamedSharding(mesh=Mesh('batch': 2, axis_types=(Auto,)), spec=P('batch', None), memory_kind=device) implies that array axis 0 is partitioned 2 times, but the dimension size is 1 (full shape: (1, 3), per-dim ..."}
  - {case: ["evaluate[n=5]", "fit[n=5]"], targets: [torch], modes: [train], of: "raises", says: "RuntimeError: a replica waited for another in vain"}
  - {case: ["evaluate[n=7]", "fit[n=7]", "predict[n=7]"], targets: [jax], modes: [train], of: "raises", says: "IndivisibleError: One of device_put args was given the sharding NamedSharding(mesh=Mesh('batch': 2, axis_types=(Auto,)), spec=P('batch', None), memory_kind=device) implies that array axis 0 is partitioned 2 times, but the dimension size is 3 (full shape: (3, 3), per-dim ..."}
