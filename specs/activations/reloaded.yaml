title: An activation in a functional model keeps its arguments when the model is saved and loaded
inputs: {x: {shape: [2, 4], range: [-0.9, 0.9]}}
modes: [reload]
cases:
  relu:
    call: activations.relu(x, 0.1, 0.6, 0.2)
    reference: np.where(x > 0.2, np.minimum(x, 0.6), 0.1 * (x - 0.2))
  softmax:
    call: activations.softmax(x, 0)
    reference: scipy.special.softmax(x, 0)
  log_softmax:
    call: activations.log_softmax(x, 0)
    reference: scipy.special.log_softmax(x, 0)
  mish:
    call: activations.mish(x)
    reference: x * np.tanh(np.logaddexp(x, 0))
  elu:
    call: activations.elu(x, 2.0)
    reference: np.where(x > 0, x, 2 * np.expm1(x))
