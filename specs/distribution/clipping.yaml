title: clipnorm and clipvalue bound the gradient of the whole batch, and not each replica's share of it
python: replicas.py
# The whole gradient is -500, and the replicas' shares are -100 and -400.
inputs: {x: [[1], [2]], y: [[100], [200]]}
matrix: {option: [clipnorm, clipvalue]}
layers:
  model:
    make: keras.Sequential([keras.Input((1,)), layers.Dense(1, use_bias=False)])
    weights: {kernel: [[0]]}
compile: 'optimizers.SGD(1.0, **{option: 1.0}), "mse"'
call: data_parallel(model, 2).run("fit", x, y, batch_size=2)
modes: [train]
compare: [state, logs]  # The result is only the logs again.
expect:
  logs: {rows: np.eye(2)}
  state: {model: {kernel: [[1]]}}
except: [numpy_has_no_devices, replicas_are_cpus]
