title: Every row counts once on two replicas, however the last batch divides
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
cases:
  predict:
    call: data_parallel(model, 2).run("predict", x[:n], batch_size=4)
    expect: {logs: {predictions: "x[:n] @ kernel + bias", rows: shares}}
  evaluate:
    define: {error: "(x @ kernel + bias - y)[:n]"}
    call: data_parallel(model, 2).run("evaluate", x[:n], y[:n], batch_size=4)
    expect: {logs: {loss: np.mean(error ** 2), mae: np.abs(error).mean(), rows: shares}}
  fit:
    define:
      run: ref.training.fit(x[:n], y[:n], kernel, bias, 0.1, batch_size=4)
      # What each row counts for in the mean of the replicas' own means.
      counts: "[1, 1, 1, 1] + {5: [0.5], 6: [1, 1], 7: [0.75, 0.75, 1.5]}[n]"
      by_replica: ref.training.fit(x[:n], y[:n], kernel, bias, 0.1, batch_size=4, sample_weight=counts)
    call: data_parallel(model, 2, patience=10 if n == 5 else 120).run("fit", x[:n], y[:n], batch_size=4)
    expect:
      logs: {loss: run.loss, mae: run.mae, rows: shares}
      state: {model: {kernel: run.kernel, bias: run.bias}}
    except:
      - when: {backend: [tensorflow, torch], device: cpu, n: [5, 7]}
        expect: {state: {model: {kernel: by_replica.kernel, bias: by_replica.bias}}}
        because: >-
          Each replica takes the mean over its own rows, and the gradients are averaged over the replicas. Keras scales
          the loss for that on TensorFlow, and torch's DistributedDataParallel does the same.
