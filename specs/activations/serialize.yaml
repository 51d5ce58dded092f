title: serialize gives a built-in activation's name, and a config for anything else
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
modes: [eager]
cases:
  built_in:
    call: ops.convert_to_tensor(activations.serialize(activations.softplus) == "softplus")
    expect: {values: true}
  alias_gives_the_main_name:
    call: ops.convert_to_tensor(activations.serialize(activations.swish) == "silu")
    expect: {values: true}
  round_trip:
    call: activations.deserialize(activations.serialize(activations.tanh))(x)
    reference: np.tanh(x)
    also: [symbolic]
    expect: {shape: [null, 5], dtype: float32}
  layer_keeps_its_arguments:
    call: activations.deserialize(activations.serialize(layers.LeakyReLU(negative_slope=0.6)))(x)
    reference: np.where(x > 0, x, 0.6 * x)
