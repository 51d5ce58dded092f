title: unfold lays out each patch of an image as a column, channel by channel
since: "3.12"
inputs:
  x: {shape: [2, 3, 5, 7]}
params: {args: {kernel_size: 2}}
call: ops.unfold(x, **args)
reference: ref.conv.unfold(x, **args)
cases:
  patches:
    params: {args: {kernel_size: (2, 3)}}
    expect: {shape: [2, 18, 20], dtype: float32, grad: {x: numeric}}
  arguments:
    matrix:
      args:
        - {kernel_size: 2, stride: (2, 3), padding: (1, 2)}
        - {kernel_size: 2, dilation: (3, 2), padding: 1}
        - {kernel_size: 2, dilation: 2, stride: 2}
  unknown_batch:
    inputs: {x: {shape: [null, 3, 5, 7]}}
    expect: {shape: [null, 12, 24]}
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: raises
        match: Failed to convert elements of
        because: The TensorFlow backend reshapes to the static batch size, which is None.
        cause: tensorflow-unfold-refuses-unknown-batch
        severity: serious
        owner: keras
        issue: https://github.com/keras-team/keras/pull/23348
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[[nan, 1, 2], [3, 4, inf]]]]}
    known:
      - when: {backend: jax, mode: [eager, jit]}
        fails: values
        because: The jax backend takes patches by convolving with an identity kernel, whose zeros spread a NaN or an infinity over the whole patch as NaN.
        cause: patches-by-convolution-spread-nan
        severity: edge
        owner: keras
      - when: {backend: tensorflow, mode: jit}
        fails: values
        because: XLA lowers `extract_patches` to a convolution with an identity kernel, whose zeros spread a NaN or an infinity over the whole patch as NaN.
        cause: tensorflow-compiled-patches-spread-nan
        severity: edge
        owner: tensorflow
  needs_four_axes:
    inputs: {x: {shape: [3, 5, 7]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan_and_infinity", targets: [jax], modes: [eager, jit], of: "values: output 0", says: "float32", at: "1-6", gives: [nan, nan, nan, nan, nan, nan]}
  - {case: "nan_and_infinity", targets: [tensorflow], modes: [jit], of: "values: output 0", says: "float32", at: "1-6", gives: [nan, nan, nan, nan, nan, nan]}
  - {case: "unknown_batch", targets: [tensorflow], modes: [traced], of: "raises", says: "TypeError: Failed to convert elements of [None, 4, 6, 2, 2, 3] to Tensor. Consider casting elements to a supported type. See https://www.tensorflow.org/api_docs/python/tf/dtypes for supported TF dtypes."}
