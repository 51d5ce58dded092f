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
    known:
      - when: {backend: tensorflow, device: cpu}
        fails: state
        because: Each replica clips its own part of the gradient, before the parts are summed.
        cause: tensorflow-clips-before-summing-replicas
        severity: serious
        owner: keras
  accumulated_gradients:
    compile: optimizers.SGD(0.1, gradient_accumulation_steps=2), "mse"
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=8)"}
    call: data_parallel(model, 2).run("fit", x, y, batch_size=4)
    expect:
      logs: {loss: run.loss, rows: halves}
      state: {model: {kernel: run.kernel, bias: run.bias}}
    known:
      - when: {backend: tensorflow, device: cpu}
        fails: raises
        because: The optimizer meets the other replicas inside a `cond`, which a strategy does not allow in a graph.
        cause: tensorflow-cannot-accumulate-on-replicas
        severity: serious
        owner: keras
  train_on_batch:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=8)"}
    call: data_parallel(model, 2).run("train_on_batch", x, y)
    expect:
      logs: {loss: "run.loss[0]", rows: "np.repeat(np.eye(2), 4, axis=1)"}
      state: {model: {kernel: run.kernel, bias: run.bias}}
    known:
      - when: {backend: tensorflow, device: cpu}
        fails: logs
        because: The `*_on_batch` methods do not distribute their batch, so every replica repeats the same work.
        cause: tensorflow-gives-each-replica-the-whole-batch
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "accumulated_gradients", targets: [tensorflow], modes: [train], of: "raises", says: "RuntimeError: `merge_call` called while defining a new graph or a tf.function. This can often happen if the function `fn` passed to `strategy.run()` contains a nested `@tf.function`, and the nested `@tf.function` contains a synchronization point, such as aggregating gra ..."}
  - {case: "the_whole_gradient_is_clipped", targets: [tensorflow], modes: [train], of: "state: model.bias", says: "float32", at: "0-1", gives: [-0.1465383, 0.1810885]}
  - {case: "the_whole_gradient_is_clipped", targets: [tensorflow], modes: [train], of: "state: model.kernel", says: "float32", at: "0-5", gives: [0.4357964, -0.9130556, -0.1353234, -0.8732715, -0.4845557, -0.8442561]}
  - {case: "train_on_batch", targets: [tensorflow], modes: [train], of: "logs: mae", says: "float32 []", gives: [0.6428961]}
  - {case: "train_on_batch", targets: [tensorflow], modes: [train], of: "logs: rows", says: "int32", at: "4-11", gives: [1, 1, 1, 1, 1, 1, 1, 1]}
  - {case: "train_on_batch", targets: [tensorflow], modes: [train], of: "logs: sequential/dense/bias", says: "int32 [1]", gives: [2]}
  - {case: "train_on_batch", targets: [tensorflow], modes: [train], of: "logs: sequential/dense/kernel", says: "int32 [2]", gives: [3, 2]}
