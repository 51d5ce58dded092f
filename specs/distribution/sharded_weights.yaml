title: A model whose weights are cut into shards predicts, scores and trains as on one device
python: replicas.py
inputs: {x: {shape: [6, 3]}, y: {shape: [6, 2]}}
params:
  # The first layer is cut by columns and the second by rows, so the devices must add up their sums.
  cuts: {".*hidden/kernel": [null, model], ".*hidden/bias": [model], ".*last/kernel": [model, null]}
layers:
  model:
    make: keras.Sequential([keras.Input((3,)), layers.Dense(4, "tanh", name="hidden"), layers.Dense(2, name="last")], name="net")
    weights: {k1: {shape: [3, 4]}, b1: {shape: [4]}, k2: {shape: [4, 2]}, b2: {shape: [2]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
modes: [train]
compare: [state, logs]  # The result is only the logs again.
# A batch of 4, and a short one of 2.
matrix: {replicas: [1, 2]}
define:
  predicted: np.tanh(x @ k1 + b1) @ k2 + b2
  shares: np.ones((2, 6)) if replicas == 1 else np.repeat([[1, 1, 0, 0, 1, 0], [0, 0, 1, 1, 0, 1]], 2, axis=0)
  run: |-
    ref.training.descend(lambda rows, k1, b1, k2, b2: np.mean((np.tanh(x[rows] @ k1 + b1) @ k2 + b2 - y[rows]) ** 2), [k1, b1, k2, b2], [[0, 1, 2, 3], [4, 5]], 0.1)
except:
  - numpy_has_no_devices
  - replicas_are_cpus
  - rule: tensorflow_ignores_distributions
    expect: {logs: {rows: "np.ones((1, 6))", net/hidden/kernel: [3, 4], net/hidden/bias: [4], net/last/kernel: [4, 2]}}
cases:
  predict:
    call: model_parallel(model, (replicas, 2), cuts).run("predict", x, batch_size=4)
    expect:
      logs:
        <<: &split {rows: shares, net/hidden/kernel: [3, 2], net/hidden/bias: [2], net/last/kernel: [2, 2], net/last/bias: [2]}
        predictions: predicted
  evaluate:
    inputs: {w: [1, 3, 0, 0, 0.5, 2]}
    call: model_parallel(model, (replicas, 2), cuts).run("evaluate", x, y, w, batch_size=4)
    expect:
      logs:
        <<: *split
        loss: np.mean(w[:, None] * (predicted - y) ** 2)
        mae: np.abs(predicted - y).mean()
  fit: &fit
    call: model_parallel(model, (replicas, 2), cuts).run("fit", x, y, batch_size=4)
    expect:
      logs: {<<: *split, loss: "[np.average(run.losses, weights=[4, 2])]"}
      state: {model: list(run.weights)}
  compiled_fit:
    <<: *fit
    matrix: {replicas: [2]}
    modes: [train_jit]
    except:
      - when: {backend: torch, device: cpu}
        expect: {compiled: false}
        because: Dynamo cannot work under the dispatch mode that ModelParallel needs, so Keras warns and runs eagerly.
  the_optimizer_is_cut_like_the_weights:
    matrix: {replicas: [1]}
    compile: optimizers.Adam(0.1, epsilon=0, name="adam"), "mse"
    define:
      plain: |-
        ref.training.descend(lambda rows, k1, b1, k2, b2: np.mean((np.tanh(x @ k1 + b1) @ k2 + b2 - y) ** 2), [k1, b1, k2, b2], [None], 1)
    call: model_parallel(model, (replicas, 2), cuts).run("fit", x, y, batch_size=6)
    expect:
      logs: {<<: *split, adam/net_hidden_kernel_momentum: [3, 2], adam/net_last_kernel_velocity: [2, 2]}
      # Adam's first step has the size of its rate, in the direction of plain descent.
      state: {model: "[w + 0.1 * np.sign(after - w) for w, after in zip([k1, b1, k2, b2], plain.weights)]"}
    except:
      - rule: tensorflow_ignores_distributions
        expect: {logs: {adam/net_hidden_kernel_momentum: [3, 4], adam/net_last_kernel_velocity: [4, 2]}}
