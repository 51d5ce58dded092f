title: A model that trained on the default device still predicts inside keras.device("cpu:0")
issue:
  - https://github.com/keras-team/keras/issues/20308
  - https://github.com/keras-team/keras/issues/19392
inputs:
  x: [[1], [2], [4]]
  y: [[1], [0], [3]]
layers:
  model:
    make: keras.Sequential([keras.Input((1,)), layers.Dense(1, use_bias=False)])
    weights: {kernel: [[2]]}
compile: optimizers.SGD(0.01), "mse", jit_compile="auto"
modes: [train]
steps:
  fit: model.fit(x, y, verbose=0)
  predict: {within: 'keras.device("cpu:0")', call: "model.predict(x, verbose=0)"}
reference: x @ (kernel - 0.01 * np.mean(2 * (x @ kernel - y) * x))
except:
  - when: {device: cuda}
    step: predict
    expect: {device: cpu}
    because: The step asks for the CPU.
