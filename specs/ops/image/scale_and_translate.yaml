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
cases:
  linear:
    also: [traced, jit, grad]
    expect: {shape: [2, 6, 5, 3], dtype: float32, grad: {x: numeric}}
  methods:
    matrix: {method: [cubic, lanczos3, lanczos5, triangle]}
    known:
      - when: {method: triangle, mode: eager}
        fails: raises
        match: Invalid value for argument `method`
        because: The documented name "triangle" is missing from every backend's list of methods.
        cause: scale-and-translate-lacks-triangle
        severity: serious
        owner: keras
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
    known:
      - when: {backend: jax, mode: eager}
        fails: dtype
        because: JAX promotes the image to float32, and it is not cast back.
        cause: jax-scale-and-translate-promotes-bytes
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        match: cannot compute Minimum
        because: The float result is clipped to bounds that are still integers, which TensorFlow refuses.
        cause: tensorflow-scale-and-translate-refuses-bytes
        severity: serious
        owner: keras
      - when: {backend: [torch, numpy], mode: eager}
        fails: values
        because: An integer result is clipped to the input's extremes, which lifts the zeros outside to the darkest pixel.
        cause: scale-and-translate-lifts-zeros-outside
        severity: serious
        owner: keras
  nan:
    inputs: {x: [[nan, 1], [2, 3]], scale: [0.5], shift: [0]}
    params: {shape: (2, 1), axes: [1]}
  unknown_method:
    params: {method: nearest}
    modes: [eager]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "bytes_are_zero_outside", targets: [jax], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: "bytes_are_zero_outside", targets: [numpy, torch], modes: [eager], of: "values: output 0", says: "uint8", at: "0", gives: [100]}
  - {case: "bytes_are_zero_outside", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute Minimum as input #1(zero-based) was expected to be a float tensor but is a uint8 tensor [Op:Minimum] name:"}
  - {case: "methods[method=triangle]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "raises", says: "ValueError: Invalid value for argument `method`. Expected of one {'lanczos3', 'bilinear', 'linear', 'cubic', 'tricubic', 'trilinear', 'bicubic', 'lanczos5'}. Received: method=triangle"}
