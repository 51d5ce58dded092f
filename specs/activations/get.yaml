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
