title: BatchNormalization on several replicas learns the statistics of the whole batch
python: replicas.py
inputs: {x: {shape: [8, 2]}, y: {shape: [8, 2]}}
layers:
  model:
    # Only TensorFlow has to be asked, and the other backends refuse the argument.
    make: |-
      keras.Sequential([keras.Input((2,)), layers.BatchNormalization(momentum=0.5, synchronized=keras.backend.backend() == "tensorflow")])
compile: optimizers.SGD(0.1), "mse"
modes: [train]
compare: [state, logs]  # The result is only the logs again.
define:
  normal: (x - x.mean(0)) / np.sqrt(x.var(0) + 1e-3)
call: data_parallel(model, 2).run("fit", x, y, batch_size=8)
expect:
  logs: {loss: "[np.mean((normal - y) ** 2)]", rows: "np.repeat(np.eye(2), 4, axis=1)"}
  state:
    model:
      gamma: 1 - 0.1 * np.mean((normal - y) * normal, axis=0)
      beta: -0.1 * np.mean(normal - y, axis=0)
      moving_mean: 0.5 * x.mean(0)
      moving_variance: 0.5 + 0.5 * x.var(0)
except: [numpy_has_no_devices, replicas_are_cpus]
