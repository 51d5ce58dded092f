title: get turns a name, a config, a function or None into an activation
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
modes: [eager, symbolic]
cases:
  name:
    call: activations.get("softsign")(x)
    reference: x / (np.abs(x) + 1)
    also: [traced, jit]
    expect: {shape: [null, 5], dtype: float32}
  swish:
    call: activations.get("swish")(x)
    reference: x * scipy.special.expit(x)
  hard_swish:
    call: activations.get("hard_swish")(x)
    reference: x * np.clip(x + 3, 0, 6) / 6
    known:
      - fails: raises
        when: {mode: symbolic}
        match: A KerasTensor
        because: hard_silu calls the backend's convert_to_tensor without first checking for a symbolic input.
        cause: activations-convert-symbolic-inputs
        severity: serious
        owner: keras
  none_is_linear:
    inputs: {x: [-inf, -2, 3, nan]}
    call: activations.get(None)(x)
    reference: x
  function:
    call: activations.get(ops.sin)(x)
    reference: np.sin(x)
  config:
    call: activations.get(activations.serialize(layers.LeakyReLU(negative_slope=0.6)))(x)
    reference: np.where(x > 0, x, 0.6 * x)
  unknown_is_refused:
    matrix: {identifier: [no_such_activation, 3]}
    call: activations.get(identifier)(x)
    expect: {raises: {type: ValueError, match: Could not interpret}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "hard_swish", targets: [jax], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (fro ..."}
  - {case: "hard_swish", targets: [numpy, torch], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
  - {case: "hard_swish", targets: [tensorflow], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operati ..."}
