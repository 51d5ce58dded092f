title: gaussian_blur averages each channel with a normalised Gaussian window
since: "3.9"
inputs:
  x: {shape: [null, 6, 7, 3]}
params: {args: {kernel_size: (3, 5), sigma: (0.8, 1.5)}}
# The documentation leaves the border open.
call: ops.image.gaussian_blur(x, **args)[:, 1:-1, 2:-2]
reference: scipy.ndimage.gaussian_filter(x, (0.8, 1.5), radius=(1, 2), axes=(1, 2))[:, 1:-1, 2:-2]
modes: [eager, symbolic]
cases:
  interior:
    also: [traced, jit, grad]
    expect: {shape: [null, 4, 3, 3], dtype: float32, grad: {x: numeric}}
  border:
    call: ops.image.gaussian_blur(x, **args)
    reference: null
    compare: [shape, dtype, values]
  defaults_on_one_image:
    call: ops.image.gaussian_blur(x[0])[1:-1, 1:-1]
    reference: scipy.ndimage.gaussian_filter(x[0], 1, radius=1, axes=(0, 1))[1:-1, 1:-1]
  channels_first:
    call: ops.moveaxis(ops.image.gaussian_blur(ops.moveaxis(x, 3, 1), **args, data_format="channels_first"), 1, 3)[:, 1:-1, 2:-2]
  halves:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  nan_stays_in_its_window:
    inputs: {x: [[[[nan], [1], [2], [3], [4]]]]}
    call: ops.image.gaussian_blur(x, (1, 3))[:, :, 1:-1]
    expect: {values: [[[[nan], [2], [3]]]]}
