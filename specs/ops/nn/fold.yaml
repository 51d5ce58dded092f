title: fold adds each column to the patch of the image that unfold would take it from
since: "3.14"
inputs:
  x: {shape: [null, 18, 20]}
params: {args: {output_size: (5, 7), kernel_size: (2, 3)}}
call: ops.fold(x, **args)
reference: ref.conv.fold(x, **args)
cases:
  overlapping_patches:
    expect: {shape: [null, 3, 5, 7], dtype: float32}
  gradient:
    inputs: {w: {shape: [3, 5, 7]}}
    call: ops.fold(x, **args) * w
    reference: ref.conv.fold(x, **args) * w
    modes: [grad]
    expect: {grad: {x: numeric}}
    known:
      - when: {backend: tensorflow}
        fails: raises
        match: requires a fixed tensor list size
        because: The backend maps over the batch with `tf.vectorized_map`, which falls back to a while loop for the scatter, and XLA cannot compile the gradient of that loop.
  arguments:
    matrix:
      args:
        - {output_size: (7, 11), kernel_size: 3, stride: (2, 3), padding: (1, 2)}
        - {output_size: 8, kernel_size: (2, 3), dilation: (3, 2)}
  patches_stop_short_of_the_edge:
    inputs: {x: {shape: [2, 4, 6]}}
    params: {args: {output_size: (5, 7), kernel_size: 2, stride: 2}}
    known:
      - when: {backend: jax, mode: [eager, traced, jit]}
        fails: shape
        because: The jax backend returns only the area that the patches cover, without padding it to `output_size`.
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [2, 18, 20], range: [-0.2, 0.2]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[nan, 1], [2, 3], [4, 5], [6, inf]]]}
    params: {args: {output_size: (2, 3), kernel_size: 2}}
    known:
      - when: {backend: jax, mode: [eager, jit]}
        fails: values
        because: The jax backend folds by convolving with an identity kernel, whose zeros spread a NaN or an infinity over the whole patch as NaN.
  needs_three_axes:
    inputs: {x: {shape: [18, 20]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
