title: sobel_edges gives the vertical and the horizontal Sobel derivative of each channel
since: "3.15"
inputs:
  x: {shape: [null, 4, 5, 3]}
# The documentation leaves the border open.
call: ops.image.sobel_edges(x)[:, 1:-1, 1:-1]
reference: np.stack([scipy.ndimage.correlate(x, np.outer(*pair)[None, ..., None]) for pair in [([-1, 0, 1], [1, 2, 1]), ([1, 2, 1], [-1, 0, 1])]], -1)[:, 1:-1, 1:-1]
modes: [eager, symbolic]
cases:
  interior:
    also: [traced, jit, grad]
    expect: {shape: [null, 2, 3, 3, 2], dtype: float32, grad: {x: numeric}}
  border:
    call: ops.image.sobel_edges(x)
    reference: null
    compare: [shape, dtype, values]
  channels_first:
    call: ops.moveaxis(ops.image.sobel_edges(ops.moveaxis(x, 3, 1), data_format="channels_first"), 1, 3)[:, 1:-1, 1:-1]
  halves:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: [[[[1], [2], [4]], [[0], [3], [8]], [[2], [7], [5]]]]}
    expect: {dtype: dtype}
  nan:
    inputs: {x: [[[[nan], [2], [4], [1]], [[0], [3], [8], [1]], [[2], [7], [5], [1]]]]}
