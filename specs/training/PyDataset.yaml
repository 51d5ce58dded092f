title: A PyDataset gives each of its batches once in an epoch, in order, however many workers read it
python: datasets.py
inputs: {x: {shape: [7, 2]}, y: {shape: [7, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse"
modes: [train_eager, train]
cases:
  workers_in_predict:
    matrix: {queue: [1, 10]}
    call: model.predict(SlowStart(x, y, workers=2, max_queue_size=queue), verbose=0)
    reference: x @ kernel + bias
  workers_in_fit:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2)"}
    call: model.fit(SlowStart(x, y, workers=2), shuffle=False, verbose=0)
    expect: &trained {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  workers_in_fit_once_all_is_built:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2)"}
    steps:
      build: model.train_on_batch(x, y, sample_weight=0 * y[:, 0])
      fit: model.fit(SlowStart(x, y, workers=2), epochs=2, shuffle=False, verbose=0)
    expect: *trained
  workers_are_threads:
    layers: {model: "keras.Sequential([layers.Identity()])"}
    steps:
      one: {call: "model.predict(Whereabouts(), verbose=0)", expect: {values: [[0, 0]]}}
      two: {call: "model.predict(Whereabouts(workers=2), verbose=0)", expect: {values: [[1, 0]]}}
  keeps_its_arguments:
    layers: {data: "keras.utils.PyDataset(workers=3, use_multiprocessing=True, max_queue_size=4)"}
    steps:
      workers: {call: ops.array(data.workers), expect: {values: 3}}
      use_multiprocessing: {call: ops.array(data.use_multiprocessing), expect: {values: true}}
      max_queue_size: {call: ops.array(data.max_queue_size), expect: {values: 4}}
  a_loop_over_it_ends:
    call: '[batch[0] for batch in batches("PyDataset", x, y, batch_size=3)]'
    reference: (x[:3], x[3:6], x[6:])
  endless:
    define: {run: "ref.training.fit(x[:6], y[:6], kernel, bias, 0.1, batch_size=2, epochs=2, steps_per_epoch=2)"}
    call: model.fit(Endless(x[:6], y[:6]), epochs=2, steps_per_epoch=2, shuffle=False, verbose=0)
    expect: *trained
  endless_with_workers:
    call: model.predict(Endless(x[:6], y[:6], workers=2), steps=4, verbose=0)
    reference: x[[0, 1, 2, 3, 4, 5, 0, 1]] @ kernel + bias
  on_epoch_begin:
    layers: &zero {model: {make: "keras.Sequential([keras.Input((2,)), layers.Dense(1)])", weights: [[[0], [0]], [0]]}}
    compile: &counts optimizers.SGD(0.0), "mae"
    call: model.fit(Counting("on_epoch_begin"), epochs=3, verbose=0)
    expect: {logs: {loss: [1, 2, 3]}}
  on_epoch_end:
    layers: *zero
    compile: *counts
    call: model.fit(Counting("on_epoch_end"), epochs=3, verbose=0)
    expect: {logs: {loss: [0, 1, 2]}}
  evaluate_builds_the_model:
    layers: {model: 'keras.Sequential([layers.Dense(1, kernel_initializer="ones")])'}
    call: model.evaluate(batches("PyDataset", x, y, batch_size=2), return_dict=True, verbose=0)
    expect: {logs: {loss: "np.mean((x.sum(1, keepdims=True) - y) ** 2)"}}
