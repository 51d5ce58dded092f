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
    modes: [grad]
    expect: {grad: {x: numeric}}
    known:
      - when: {backend: tensorflow}
        fails: raises
        match: requires a fixed tensor list size
        because: The backend maps over the batch with `tf.vectorized_map`, which falls back to a while loop for the scatter, and XLA cannot compile the gradient of that loop.
        cause: tensorflow-fold-gradient-does-not-compile
        severity: serious
        owner: keras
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
        cause: jax-fold-ignores-output-size
        severity: serious
        owner: keras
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
        cause: patches-by-convolution-spread-nan
        severity: edge
        owner: keras
  needs_three_axes:
    inputs: {x: {shape: [18, 20]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "gradient", targets: [tensorflow], modes: [grad], of: "raises", says: "InvalidArgumentError: XLA compilation requires a fixed tensor list size. Set the max number of elements. This could also happen if you're using a TensorArray in a while loop that does not have its maximum_iteration set, you can fix this by setting maximum_iteration to a ..."}
  - {case: "nan_and_infinity", targets: [jax], modes: [eager, jit], of: "values: output 0", says: "float32", at: "1-4", gives: [nan, nan, nan, nan]}
  - {case: "patches_stop_short_of_the_edge", targets: [jax], modes: [eager, jit], of: "shape: output 0", says: "float32 [2, 1, 4, 6]", gives: [-0.8308206, 0.09431387, -0.1777032, -0.292609, 0.6913964, -0.1530062, -0.2314155, -0.1743637, -0.7518622, -0.03424516, 0.4986736, 0.6661713, 0.431899, 0.9980213, -0.7609625, -0.9500508, 0.932505, 0.6045327, -0.3536673, -0.4695594, -0.981051, 0.2662252, -0.8289345, -0.8816943, 0.6460319, -0.8437402, -0.6497848, -0.4733341, -0.7000032, -0.3774798, -0.2610098, 0.9066796, -0.711302, -0.7582425, -0.5779546, 0.6899472, -0.8023105, -0.9239336, -0.004008935, 0.4312897, 0.6587283, 0.8375152, -0.1573346, 0.2106245, -0.6732723, 0.06966262, 0.2017159, 0.02013866]}
  - {case: "patches_stop_short_of_the_edge", targets: [jax], modes: [traced], of: "shape: output 0", says: "float32 [2, 1, 4, 6]"}
