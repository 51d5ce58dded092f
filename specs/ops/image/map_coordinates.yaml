title: map_coordinates interpolates an array that is extended as fill_mode says
inputs:
  x: {shape: [4, 5], range: [1, 2]}
  points: [[0.25, 2.625, -0.375, 3.25, -2.25, 5.75], [1.75, 3.125, 2.25, 4.625, 7.375, -3.25]]
params: {args: {order: 1}}
call: ops.image.map_coordinates(x, points, **args)
reference: ref.image.sample(x, points, **args)
modes: [eager, symbolic]
cases:
  linear:
    also: [traced, jit, grad]
    expect: {shape: [6], dtype: float32, grad: {x: numeric, points: numeric}}
  filling:
    matrix: {order: [0, 1], fill_mode: [constant, nearest, wrap, mirror, reflect]}
    call: ops.image.map_coordinates(x, points, order, fill_mode, fill_value=7)
    reference: ref.image.sample(x, points, order, fill_mode, 7)
  nearest_compiled:
    params: {args: {order: 0, fill_mode: reflect}}
    also: [jit]
  grid_of_points_in_a_volume:
    inputs: {x: {shape: [3, 4, 5], range: [1, 2]}, points: {shape: [3, 2, 6], range: [0, 2]}}
  halfway_between_pixels:
    inputs: {x: [10, 20, 30, 40], points: [[0.5, 1.5, 2.5]]}
    params: {args: {order: 0}}
    reference: null
    compare: [values]
  halves:
    matrix: {half: [float16, bfloat16]}
    call: ops.image.map_coordinates(ops.cast(x, half), points, 1)
    expect: {dtype: half}
  integers_are_rounded:
    inputs: {x: {values: [10, 21, 30], dtype: int32}, points: [[0.25, 0.75]]}
    expect: {dtype: int32, values: [13, 18]}
  nan:
    inputs: {x: [nan, 20, 30, 40], points: [[0.5, 1.5, 2.5]]}
  cubic_is_refused:
    params: {args: {order: 3}}
    modes: [eager]
    expect: {raises: {type: Exception, match: order}}
