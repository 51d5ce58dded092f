title: A model with an LSTM or a GRU trains under compile's default jit_compile="auto", and under XLA
issue:
  - https://github.com/keras-team/keras/issues/18456
  - https://github.com/tensorflow/tensorflow/issues/83063
python: lstm_model_runs_with_default_compile.py
inputs:
  x: {shape: [2, 3, 4]}
  y: {shape: [2, 2]}
except: [cudnn_approximates_recurrent_gates]
cases:
  subclassed_and_auto:
    layers: {model: Reader("GRU")}
    compile: optimizers.SGD(0.1), "mse", jit_compile="auto"
    modes: [train]
    call: model.fit(x, y, verbose=0)
    define:
      out: ref.recurrent.run("gru", x, [np.full((4, 6), 0.25), np.full((2, 6), 0.25), np.full((2, 6), 0.25)])
    expect:
      logs: {loss: "[np.mean((out - y) ** 2)]"}
  compiled_call:
    layers:
      rnn: {make: layers.LSTM(2), weights: {w: {shape: [4, 8]}, u: {shape: [2, 8]}, b: {shape: [8]}}}
    call: rnn(x)
    reference: ref.recurrent.run("lstm", x, [w, u, b])
    modes: [eager, jit]
