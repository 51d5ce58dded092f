title: Activations take NumPy arrays and variables as they take tensors
inputs: {x: {shape: [2, 4], range: [-0.9, 0.9]}}
modes: [eager]
cases:
  relu:
    call: (activations.relu(ops.convert_to_numpy(x)), activations.relu(keras.Variable(x)))
    reference: (np.maximum(x, 0),) * 2
  relu6:
    call: (activations.relu6(ops.convert_to_numpy(x)), activations.relu6(keras.Variable(x)))
    reference: (np.clip(x, 0, 6),) * 2
  sigmoid:
    call: (activations.sigmoid(ops.convert_to_numpy(x)), activations.sigmoid(keras.Variable(x)))
    reference: (scipy.special.expit(x),) * 2
  sparse_sigmoid:
    call: (activations.sparse_sigmoid(ops.convert_to_numpy(x)), activations.sparse_sigmoid(keras.Variable(x)))
    reference: (np.clip((x + 1) / 2, 0, 1),) * 2
  softplus:
    call: (activations.softplus(ops.convert_to_numpy(x)), activations.softplus(keras.Variable(x)))
    reference: (np.logaddexp(x, 0),) * 2
  softsign:
    call: (activations.softsign(ops.convert_to_numpy(x)), activations.softsign(keras.Variable(x)))
    reference: (x / (np.abs(x) + 1),) * 2
  soft_shrink:
    call: (activations.soft_shrink(ops.convert_to_numpy(x)), activations.soft_shrink(keras.Variable(x)))
    reference: (np.sign(x) * np.maximum(np.abs(x) - 0.5, 0),) * 2
  sparse_plus:
    call: (activations.sparse_plus(ops.convert_to_numpy(x)), activations.sparse_plus(keras.Variable(x)))
    reference: ((x + 1) ** 2 / 4,) * 2
  silu:
    call: (activations.silu(ops.convert_to_numpy(x)), activations.silu(keras.Variable(x)))
    reference: (x * scipy.special.expit(x),) * 2
  squareplus:
    call: (activations.squareplus(ops.convert_to_numpy(x)), activations.squareplus(keras.Variable(x)))
    reference: ((x + np.sqrt(x * x + 4)) / 2,) * 2
  log_sigmoid:
    call: (activations.log_sigmoid(ops.convert_to_numpy(x)), activations.log_sigmoid(keras.Variable(x)))
    reference: (scipy.special.log_expit(x),) * 2
  leaky_relu:
    call: (activations.leaky_relu(ops.convert_to_numpy(x)), activations.leaky_relu(keras.Variable(x)))
    reference: (np.maximum(x, 0.2 * x),) * 2
  hard_sigmoid:
    call: (activations.hard_sigmoid(ops.convert_to_numpy(x)), activations.hard_sigmoid(keras.Variable(x)))
    reference: (x / 6 + 0.5,) * 2
  hard_silu:
    call: (activations.hard_silu(ops.convert_to_numpy(x)), activations.hard_silu(keras.Variable(x)))
    reference: (x * (x + 3) / 6,) * 2
  elu:
    call: (activations.elu(ops.convert_to_numpy(x)), activations.elu(keras.Variable(x)))
    reference: (np.where(x > 0, x, np.expm1(x)),) * 2
  selu:
    call: (activations.selu(ops.convert_to_numpy(x)), activations.selu(keras.Variable(x)))
    reference: (1.0507009873554805 * np.where(x > 0, x, 1.6732632423543772 * np.expm1(x)),) * 2
  gelu:
    call: (activations.gelu(ops.convert_to_numpy(x)), activations.gelu(keras.Variable(x)))
    reference: (x * scipy.special.ndtr(x),) * 2
  celu:
    call: (activations.celu(ops.convert_to_numpy(x)), activations.celu(keras.Variable(x)))
    reference: (np.where(x > 0, x, np.expm1(x)),) * 2
  tanh_shrink:
    call: (activations.tanh_shrink(ops.convert_to_numpy(x)), activations.tanh_shrink(keras.Variable(x)))
    reference: (x - np.tanh(x),) * 2
  hard_tanh:
    call: (activations.hard_tanh(ops.convert_to_numpy(x)), activations.hard_tanh(keras.Variable(x)))
    reference: (np.clip(x, -1, 1),) * 2
  hard_shrink:
    call: (activations.hard_shrink(ops.convert_to_numpy(x)), activations.hard_shrink(keras.Variable(x)))
    reference: (np.where(np.abs(x) > 0.5, x, 0),) * 2
  tanh:
    call: (activations.tanh(ops.convert_to_numpy(x)), activations.tanh(keras.Variable(x)))
    reference: (np.tanh(x),) * 2
  exponential:
    call: (activations.exponential(ops.convert_to_numpy(x)), activations.exponential(keras.Variable(x)))
    reference: (np.exp(x),) * 2
  mish:
    call: (activations.mish(ops.convert_to_numpy(x)), activations.mish(keras.Variable(x)))
    reference: (x * np.tanh(np.logaddexp(x, 0)),) * 2
  softmax:
    call: (activations.softmax(ops.convert_to_numpy(x)), activations.softmax(keras.Variable(x)))
    reference: (scipy.special.softmax(x, -1),) * 2
  log_softmax:
    call: (activations.log_softmax(ops.convert_to_numpy(x)), activations.log_softmax(keras.Variable(x)))
    reference: (scipy.special.log_softmax(x, -1),) * 2
  sparsemax:
    call: (activations.sparsemax(ops.convert_to_numpy(x)), activations.sparsemax(keras.Variable(x)))
    reference: (ref.unary.sparsemax(x, -1),) * 2
  glu:
    call: (activations.glu(ops.convert_to_numpy(x)), activations.glu(keras.Variable(x)))
    reference: (x[:, :2] * scipy.special.expit(x[:, 2:]),) * 2
