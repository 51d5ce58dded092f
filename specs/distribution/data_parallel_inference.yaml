title: Several replicas predict and score what one device does
python: replicas.py
inputs: {x: {shape: [8, 3]}}
layers:
  model:
    make: keras.Sequential([keras.Input((3,)), layers.Dense(2)])
    weights: {kernel: {shape: [3, 2]}, bias: {shape: [2]}}
# A mean of the replicas' own roots or ratios would be wrong.
compile: |-
  loss="mse", metrics=[metrics.RootMeanSquaredError(name="rmse")], weighted_metrics=["mae"]
modes: [train]
compare: [state, logs]  # The result is only the logs again.
define:
  predicted: x @ kernel + bias
  halves: np.array([[1, 1, 0, 0, 1, 1, 0, 0], [0, 0, 1, 1, 0, 0, 1, 1]])
except: [numpy_has_no_devices, replicas_are_cpus]
cases:
  predict:
    also: [train_jit]
    call: data_parallel(model, 2).run("predict", x, batch_size=4)
    expect: {logs: {predictions: predicted, rows: halves}}
    except: [replicas_show_no_compiler]
  evaluate:
    inputs: {y: {shape: [8, 2]}, w: [1, 3, 0, 0, 0.5, 2, 4, 1]}
    call: data_parallel(model, 2).run("evaluate", x, y, w, batch_size=4)
    expect:
      logs:
        loss: np.mean(w[:, None] * (predicted - y) ** 2)
        rmse: np.mean((predicted - y) ** 2) ** 0.5
        mae: np.average(np.abs(predicted - y).mean(1), weights=w)
        rows: halves
  predict_on_batch:
    call: data_parallel(model, 2).run("predict_on_batch", x)
    expect: {logs: {predictions: predicted, rows: "np.repeat(np.eye(2), 4, axis=1)"}}
    known:
      - when: {backend: tensorflow, device: cpu}
        fails: logs
        because: The `*_on_batch` methods do not distribute their batch, so every replica predicts all rows, and the result holds each row twice.
        cause: tensorflow-gives-each-replica-the-whole-batch
        severity: serious
        owner: keras
  test_on_batch:
    inputs: {y: {shape: [8, 2]}}
    call: data_parallel(model, 2).run("test_on_batch", x, y)
    expect:
      logs:
        loss: np.mean((predicted - y) ** 2)
        rmse: np.mean((predicted - y) ** 2) ** 0.5
        rows: np.repeat(np.eye(2), 4, axis=1)
    known:
      - when: {backend: tensorflow, device: cpu}
        fails: logs
        because: The `*_on_batch` methods do not distribute their batch, so every replica repeats the same work.
        cause: tensorflow-gives-each-replica-the-whole-batch
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "predict_on_batch", targets: [tensorflow], modes: [train], of: "logs: predictions", says: "float32 [16, 2]", gives: [-0.9339299, 0.5514879, -0.4974523, -0.3785677, -0.04821458, 0.5517722, -0.05527511, -0.4512046, -0.5257527, 0.6562337, 0.2086673, 2.214074, -0.6550213, -0.1807881, 0.09257182, 1.287232, -0.9339299, 0.5514879, -0.4974523, -0.3785677, -0.04821458, 0.5517722, -0.05527511, -0.4512046, -0.5257527, 0.6562337, 0.2086673, 2.214074, -0.6550213, -0.1807881, 0.09257182, 1.287232]}
  - {case: "test_on_batch", targets: [tensorflow], modes: [train], of: "logs: mae", says: "float32 []", gives: [0.6428961]}
  - {case: ["predict_on_batch", "test_on_batch"], targets: [tensorflow], modes: [train], of: "logs: rm_sprop/sequential_dense_bias_velocity", says: "int32 [1]", gives: [2]}
  - {case: ["predict_on_batch", "test_on_batch"], targets: [tensorflow], modes: [train], of: "logs: rm_sprop/sequential_dense_kernel_velocity", says: "int32 [2]", gives: [3, 2]}
  - {case: ["predict_on_batch", "test_on_batch"], targets: [tensorflow], modes: [train], of: "logs: rows", says: "int32", at: "4-11", gives: [1, 1, 1, 1, 1, 1, 1, 1]}
  - {case: ["predict_on_batch", "test_on_batch"], targets: [tensorflow], modes: [train], of: "logs: sequential/dense/bias", says: "int32 [1]", gives: [2]}
  - {case: ["predict_on_batch", "test_on_batch"], targets: [tensorflow], modes: [train], of: "logs: sequential/dense/kernel", says: "int32 [2]", gives: [3, 2]}
