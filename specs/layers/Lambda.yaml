title: Lambda calls a function with its arguments, and keeps a mask only if it is told how
inputs:
  x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
call: wrapped(x)
modes: [eager, symbolic]
cases:
  everywhere:
    layers:
      wrapped: "layers.Lambda(activations.leaky_relu, arguments={'negative_slope': 0.5})"
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    reference: np.where(x < 0, 0.5 * x, x)
    expect: {shape: [null, 3, 4], dtype: float32}
  mask_function:
    layers:
      wrapped: "layers.Lambda(lambda t: t[:, 1:], mask=lambda t, m: m[:, 1:])"
    masking: passes
    reference: x[:, 1:]
    expect: {mask: "x_mask[:, 1:]"}
  output_shape_replaces_tracing:
    layers:
      wrapped: "layers.Lambda(lambda t: t.no_such_method(), output_shape=(7,))"
    modes: [symbolic]
    expect: {shape: [null, 7]}
  nan:
    inputs: {x: [[nan, 2]]}
    layers: {wrapped: layers.Lambda(ops.square)}
    reference: x**2
  mixed_precision:
    layers: {wrapped: layers.Lambda(ops.square)}
    config: {dtype_policy: mixed_float16}
    reference: x**2
    expect: {dtype: float16}
