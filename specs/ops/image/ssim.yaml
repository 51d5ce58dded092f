title: ssim is the structural similarity of Wang et al., one number for each pair of images
since: "3.15"
inputs:
  a: {shape: [null, 4, 5, 3], range: [0, 1]}
  b: {shape: [null, 4, 5, 3], range: [0, 1]}
params: {args: {max_val: 2, filter_size: 3, filter_sigma: 0.8, k1: 0.1, k2: 0.2}}
call: ops.image.ssim(a, b, **args)
reference: ref.image.ssim(a, b, **args)
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit, grad]
    expect: {shape: [null], dtype: float32, grad: {a: numeric, b: numeric}}
  defaults_on_one_pair:
    inputs: {a: {shape: [12, 13, 1], range: [0, 1]}, b: {shape: [12, 13, 1], range: [0, 1]}}
    call: ops.image.ssim(a, (a + b) / 2)
    reference: ref.image.ssim(a[None], (a + b)[None] / 2)[0]
  equal_images:
    call: ops.image.ssim(a, a, **args)
    expect: {values: [1, 1]}
  channels_first:
    call: ops.image.ssim(ops.moveaxis(a, 3, 1), ops.moveaxis(b, 3, 1), **args, data_format="channels_first")
  float16:
    matrix: {dtype: [float16]}
    expect: {dtype: dtype}
  bytes_give_a_fraction:
    inputs:
      a: {shape: [2, 4, 5, 3], range: [0, 255], dtype: uint8}
      b: {shape: [2, 4, 5, 3], range: [0, 255], dtype: uint8}
    params: {args: {max_val: 255, filter_size: 3, k2: 0.5}}
    reference: ref.image.ssim(a * 1.0, b * 1.0, **args)
    modes: [eager]
  nan:
    inputs: {a: [[[[nan]]], [[[0.5]]]], b: [[[[1]]], [[[1]]]]}
    params: {args: {filter_size: 1, k2: 0.5}}
