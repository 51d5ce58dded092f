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
  test_on_batch:
    inputs: {y: {shape: [8, 2]}}
    call: data_parallel(model, 2).run("test_on_batch", x, y)
    expect:
      logs:
        loss: np.mean((predicted - y) ** 2)
        rmse: np.mean((predicted - y) ** 2) ** 0.5
        rows: np.repeat(np.eye(2), 4, axis=1)
