title: deserialize rebuilds an activation from its name or config
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
modes: [eager, symbolic]
cases:
  name:
    call: activations.deserialize("softplus")(x)
    reference: np.logaddexp(x, 0)
    expect: {shape: [null, 5], dtype: float32}
  alias:
    inputs: {x: [-2, 3, nan]}
    call: activations.deserialize("swish")(x)
    reference: x * scipy.special.expit(x)
  custom_objects:
    call: 'activations.deserialize("wave", custom_objects={"wave": ops.sin})(x)'
    reference: np.sin(x)
  config_of_a_layer:
    params:
      saved: {module: keras.layers, class_name: ELU, config: {alpha: 0.4}}
    call: activations.deserialize(saved)(x)
    reference: np.where(x > 0, x, 0.4 * np.expm1(x))
