title: fit, evaluate and predict see each batch once and in order, wherever the data lies
# Off the CPU, jax's `JAXEpochIterator._get_iterator` sends the data one batch ahead. On tensorflow, `_resolve_auto_jit_compile`
# turns XLA on. Every backend must copy a tensor back to the host before NumPy can slice, shuffle or count it.
inputs:
  x: {shape: [7, 3]}
  y: {shape: [7, 2]}
layers:
  model:
    make: keras.Sequential([keras.Input((3,)), layers.Dense(2)])
    weights: {kernel: {shape: [3, 2]}, bias: {shape: [2]}}
compile: optimizers.SGD(0.1), "mse", jit_compile="auto"
define:
  run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2)
expect: {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
modes: [train]
cases:
  # With 7, the first batch is also the last.
  batches_ahead:
    matrix: {size: [2, 7]}
    define:
      run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=size, epochs=2)
    call: model.fit(batches("PyDataset", x, y, batch_size=size), epochs=2, shuffle=False, verbose=0)
  # The batch that was sent ahead belongs to the next epoch.
  epoch_ends_inside_the_data:
    define:
      run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, steps_per_epoch=3)
    call: model.fit(batches("generator", x, y, batch_size=2, epochs=2), epochs=2, steps_per_epoch=3, shuffle=False, verbose=0)
  # jax stacks the first three batches and sends the short fourth by itself.
  several_steps_at_once:
    compile: optimizers.SGD(0.1), "mse", jit_compile="auto", steps_per_execution=3
    call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, verbose=0)
  pinned_memory:
    backends: torch
    call: model.fit(batches("DataLoader", x, y, batch_size=2, pin_memory=True), epochs=2, shuffle=False, verbose=0)
  # One batch, so that the shuffle changes nothing.
  tensors_on_the_device:
    inputs: {weight: {shape: [7], range: [0, 2]}}
    define:
      run: ref.training.fit(x[:5], y[:5], kernel, bias, 0.1, sample_weight=weight[:5], validation_data=(x[5:], y[5:], weight[5:]))
    call: model.fit(ops.array(x), ops.array(y), sample_weight=ops.array(weight), validation_split=0.25, verbose=0)
    expect: {logs: {loss: run.loss, val_loss: run.val_loss}}
  a_generator_of_tensors:
    define:
      run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2)
    call: model.fit(((ops.array(x[n:n + 2]), ops.array(y[n:n + 2])) for n in range(0, 7, 2)), steps_per_epoch=4, shuffle=False, verbose=0)
  class_weight_of_labels_on_the_device:
    define:
      run: ref.training.fit(x, y, kernel, bias, 0.1, sample_weight=np.where(y.argmax(1), 3, 0.5))
    call: "model.fit(ops.array(x), ops.array(y), class_weight={0: 0.5, 1: 3}, verbose=0)"
  back_to_the_host:
    steps:
      evaluate:
        call: model.evaluate(ops.array(x), ops.array(y), batch_size=2, verbose=0)
        reference: np.mean((x @ kernel + bias - y) ** 2)
      predict: model.predict(ops.array(x), batch_size=2, verbose=0)
    reference: x @ kernel + bias
    expect: {logs: null, state: null}
