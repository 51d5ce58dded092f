title: compute_float8_scale maps the largest size to the largest float8, and keeps the old scale if there is no such size
since: "3.3"
inputs:
  amax: {shape: [null, 3], range: [0.1, 900]}
  scale: {shape: [null, 3], range: [0.5, 2]}
modes: [eager]
cases:
  main:
    call: keras.quantizers.compute_float8_scale(amax, scale, 448.0)
    reference: amax / 448
    also: [symbolic, traced, jit]
    expect: {shape: [null, 3], dtype: float32}
  margin_leaves_room:
    matrix: {margin: [1, 3]}
    call: keras.quantizers.compute_float8_scale(amax, scale, dtype_max=57344.0, margin=margin)
    reference: amax * 2 ** margin / 57344
  no_usable_size:
    inputs: {amax: [0, nan, inf, -1, 896], scale: [3, 4, 5, 6, 7]}
    call: keras.quantizers.compute_float8_scale(amax, scale, 448.0)
    expect: {values: [3, 4, 5, 6, 2]}
  scalars:
    inputs: {amax: 112, scale: 1}
    call: keras.quantizers.compute_float8_scale(amax, scale, 448.0)
    expect: {values: 0.25, shape: []}
