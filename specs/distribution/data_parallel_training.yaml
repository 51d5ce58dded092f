title: fit on several replicas gives the logs and the weights of one device
python: replicas.py
inputs: {x: {shape: [8, 3]}, y: {shape: [8, 2]}}
layers:
  model:
    make: keras.Sequential([keras.Input((3,)), layers.Dense(2)])
    weights: {kernel: {shape: [3, 2]}, bias: {shape: [2]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
modes: [train]
compare: [state, logs]  # The result is only the logs again.
define:
  halves: np.array([[1, 1, 0, 0, 1, 1, 0, 0], [0, 0, 1, 1, 0, 0, 1, 1]])
except: [numpy_has_no_devices, replicas_are_cpus]
cases:
  two_replicas:
    also: [train_eager, train_jit]
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=4, epochs=2)"}
    call: data_parallel(model, 2).run("fit", x, y, batch_size=4, epochs=2)
    expect:
      logs: {loss: run.loss, mae: run.mae, rows: halves}
      state: {model: {kernel: run.kernel, bias: run.bias}}
    except: [replicas_show_no_compiler]
  four_replicas_with_momentum:
    compile: optimizers.SGD(0.1, momentum=0.5), "mse"
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=4, momentum=0.5)"}
    call: data_parallel(model, 4).run("fit", x, y, batch_size=4)
    expect:
      logs: {loss: run.loss, rows: "np.tile(np.eye(4), 2)"}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  sample_weights_and_validation:
    # The second replica's first portion has no weight at all.
    inputs: {w: [1, 3, 0, 0, 0.5, 2, 4, 1]}
    compile: optimizers.SGD(0.1), "mse", weighted_metrics=["mae"]
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=4, sample_weight=w, validation_data=(-x, y))"}
    call: data_parallel(model, 2).run("fit", x, y, w, batch_size=4, validation_data=(-x, y))
    expect:
      logs: {loss: run.loss, mae: run.weighted_mae, val_loss: run.val_loss, val_mae: run.val_mae, rows: halves}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  several_steps_at_once:
    compile: optimizers.SGD(0.1), "mse", steps_per_execution=2
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=4)"}
    call: data_parallel(model, 2).run("fit", x, y, batch_size=4)
    expect:
      logs: {loss: run.loss, rows: halves}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  a_penalty_counts_once:
    layers:
      model:
        make: keras.Sequential([keras.Input((3,)), layers.Dense(2, kernel_regularizer=regularizers.L2(0.5))])
        weights: {kernel: {shape: [3, 2]}, bias: {shape: [2]}}
    define:
      run: |-
        ref.training.descend(lambda rows, k, b: np.mean((x[rows] @ k + b - y[rows]) ** 2) + 0.5 * np.sum(k ** 2), [kernel, bias], np.arange(8).reshape(2, 4), 0.1)
    call: data_parallel(model, 2).run("fit", x, y, batch_size=4)
    expect:
      logs: {loss: "[run.losses.mean()]", rows: halves}
      state: {model: {kernel: "run.weights[0]", bias: "run.weights[1]"}}
  the_whole_gradient_is_clipped:
    compile: optimizers.SGD(1.0, global_clipnorm=0.1), "mse"
    define:
      error: x @ kernel + bias - y
      slope: np.vstack([x.T @ error, error.sum(0)])
      step: 0.1 * slope / np.linalg.norm(slope)
    call: data_parallel(model, 2).run("fit", x, y, batch_size=8)
    expect:
      logs: {rows: "np.repeat(np.eye(2), 4, axis=1)"}
      state: {model: {kernel: "kernel - step[:3]", bias: "bias - step[3]"}}
  accumulated_gradients:
    compile: optimizers.SGD(0.1, gradient_accumulation_steps=2), "mse"
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=8)"}
    call: data_parallel(model, 2).run("fit", x, y, batch_size=4)
    expect:
      logs: {loss: run.loss, rows: halves}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  train_on_batch:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=8)"}
    call: data_parallel(model, 2).run("train_on_batch", x, y)
    expect:
      logs: {loss: "run.loss[0]", rows: "np.repeat(np.eye(2), 4, axis=1)"}
      state: {model: {kernel: run.kernel, bias: run.bias}}
