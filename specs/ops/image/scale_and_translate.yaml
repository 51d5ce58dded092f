title: scale_and_translate moves position p to p * scale + translation, and zeroes what comes from outside
since: "3.12"
inputs:
  x: {shape: [2, 4, 7, 3], range: [1, 2]}
  scale: [1.5, 0.6]
  shift: [0.8, -0.3]
params: {shape: (2, 6, 5, 3), axes: (1, 2), method: linear, args: {}}
call: ops.image.scale_and_translate(x, shape, scale, shift, axes, method, **args)
reference: ref.image.resample(x, shape, scale, shift, axes, method, **args)
modes: [eager, symbolic]
laws:
  sample_alone: Its output_shape has the size of the batch.
cases:
  linear:
    also: [traced, jit, grad]
    expect: {shape: [2, 6, 5, 3], dtype: float32, grad: {x: numeric}}
  methods:
    matrix: {method: [cubic, lanczos3, lanczos5, triangle]}
  no_antialias:
    params: {args: {antialias: False}}
    also: [jit]
  other_axes:
    params: {shape: (2, 2, 7, 5), axes: (3, 1)}
  halves:
    matrix: {half: [float16, bfloat16]}
    call: ops.image.scale_and_translate(ops.cast(x, half), shape, scale, shift, axes, method)
    expect: {dtype: half}
  bytes_are_zero_outside:
    inputs: {x: {values: [100, 200], dtype: uint8}, scale: [1], shift: [1]}
    params: {shape: [3], axes: [0]}
    expect: {dtype: uint8, values: [0, 100, 200]}
  nan:
    inputs: {x: [[nan, 1], [2, 3]], scale: [0.5], shift: [0]}
    params: {shape: (2, 1), axes: [1]}
  unknown_method:
    params: {method: nearest}
    modes: [eager]
    expect: {raises: ValueError}
