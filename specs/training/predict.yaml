title: predict gives the model's output for each sample, in order
python: probes.py
inputs: {x: {shape: [5, 2]}}
layers:
  b: keras.Input((2,), name="b")
  a: keras.Input((2,), name="a")
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: loss=None
modes: [train_eager, train]
cases:
  short_last_batch:
    also: [train_jit]
    call: model.predict(x, batch_size=2, verbose=0)
    reference: x @ kernel + bias
    expect: {dtype: float32, state: {model: {kernel: kernel, bias: bias}}}
  steps:
    call: model.predict(x, batch_size=2, steps=2, verbose=0)
    reference: x[:4] @ kernel + bias
  a_list_of_outputs:
    layers:
      model: keras.Model(a, [a * 2, a[:, 0]])
    call: model.predict(x, batch_size=2, verbose=0)
    reference: (x * 2, x[:, 0])
  named_inputs_and_outputs:
    inputs: {z: {shape: [5, 2]}}
    layers:
      model: keras.Model(dict(b=b, a=a), dict(total=a + b, difference=a - b))
    call: model.predict(dict(a=x, b=z), batch_size=2, verbose=0)["difference"]
    reference: x - z
  callbacks:
    layers: {seen: Batches()}
    steps:
      predict: model.predict(x, batch_size=2, callbacks=[seen], verbose=0)
      begun: {call: ops.array(seen.begun), expect: {values: [0, 1, 2]}}
      ended: {call: ops.array(seen.ended), expect: {values: [0, 1, 2]}}
  stop_predicting:
    layers: {stop: Batches(last=1)}
    steps:
      stopped: {call: "model.predict(x, batch_size=2, callbacks=[stop], verbose=0)", reference: "x[:4] @ kernel + bias"}
      again: {call: "model.predict(x, batch_size=2, verbose=0)", reference: x @ kernel + bias}
  training_flag:
    layers: {model: Flagged()}
    call: model.predict(x, verbose=0)
    reference: x + 2
  builds_a_model_that_was_never_compiled:
    call: Unbuilt().predict(x, batch_size=2, verbose=0)
    reference: x.sum(1, keepdims=True) / 2
  verbose:
    steps:
      silent: {call: 'prints("step", lambda: model.predict(x, verbose=0))', expect: {values: false}}
      bar_by_default: {call: 'prints("━", lambda: model.predict(x))', expect: {values: true}}
      no_bar: {call: 'prints("━", lambda: model.predict(x, verbose=2))', expect: {values: false}}
      counts_steps: {call: 'prints("3/3", lambda: model.predict(x, batch_size=2, verbose=2))', expect: {values: true}}
