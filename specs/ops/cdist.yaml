title: cdist gives the Euclidean distance between each pair of rows
since: "3.15"
inputs:
  x: {shape: [null, 3, 5]}
  y: {shape: [4, 5]}
call: ops.cdist(x, y)
reference: np.linalg.norm(x[..., :, None, :] - y[..., None, :, :], axis=-1)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 3, 4], grad: {x: numeric, y: numeric}}
  close_points_far_from_the_origin:
    inputs: {x: {shape: [30, 2], range: [1000, 1001]}, y: {shape: [28, 2], range: [1000, 1001]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [[0, 0], [1, 2]], y: [[3, 4], [1, 2], [-1, 0]]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_and_infinities:
    inputs: {x: [[nan, 0], [inf, 2], [1, 1]], y: [[3, 4], [inf, 2]]}
  lengths_differ:
    inputs: {y: {shape: [4, 2]}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: "dimension .* must match"}}
