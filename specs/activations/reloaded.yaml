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
    known:
      - fails: raises
        because: mish calls the backend's convert_to_tensor without first checking for a symbolic input.
        cause: activations-convert-symbolic-inputs
        severity: serious
        owner: keras
  elu:
    call: activations.elu(x, 2.0)
    reference: np.where(x > 0, x, 2 * np.expm1(x))
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "mish", targets: [jax], modes: [reload], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (fro ..."}
  - {case: "mish", targets: [numpy, torch], modes: [reload], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
  - {case: "mish", targets: [tensorflow], modes: [reload], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operati ..."}
