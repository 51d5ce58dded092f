title: perspective_transform warps an image so that the start points land on the end points
since: "3.9"
inputs:
  x: {shape: [null, 4, 5, 1], range: [1, 2]}
  start: [[[0, 0], [4, 0], [0, 3], [4, 3]], [[0.2, 0.3], [3.4, 0.1], [0.7, 2.8], [3.8, 2.2]]]
  end: [[[0.6, 0.3], [3.7, -0.4], [-0.3, 2.6], [4.4, 3.2]], [[0, 0], [4, 0], [0, 3], [4, 3]]]
params: {args: {}}
call: ops.image.perspective_transform(x, start, end, **args)
reference: ref.image.warp(x, ref.image.homography(end, start), **args)
expect:
  # The map comes from an 8x8 system with a condition number in the hundreds, solved in float32.
  tolerance: {atol: 5e-5}
modes: [eager, symbolic]
laws:
  no_axes: It is not elementwise, although one case leaves the image as it is.
cases:
  batch:
    inputs: {x: {shape: [2, 4, 5, 1], range: [1, 2]}}
    also: [traced, jit]
    expect: {shape: [2, 4, 5, 1], dtype: float32}
    except: [tensorflow_cannot_compile_warps]
  nearest_with_a_fill_value:
    params: {args: {interpolation: nearest, fill_value: 7}}
  shared_points_and_channels_first:
    inputs: {x: {shape: [null, 4, 5, 3], range: [1, 2]}}
    call: ops.moveaxis(ops.image.perspective_transform(ops.moveaxis(x, 3, 1), start[0], end[0], data_format="channels_first"), 1, 3)
    reference: ref.image.warp(x, ref.image.homography(end[0], start[0]))
    expect: {shape: [null, 4, 5, 3]}
  float16:
    call: ops.image.perspective_transform(ops.cast(x, "float16"), start, end)
    expect: {dtype: float16, tolerance: {atol: 1e-3}}
  nan_in_one_image:
    inputs: {x: [[[nan], [1]], [[2], [3]]]}
    call: ops.image.perspective_transform(x, start[0], start[0], interpolation="nearest")
    reference: x
  three_points:
    call: ops.image.perspective_transform(x, start[:, :3], end[:, :3])
    expect: {raises: ValueError}
