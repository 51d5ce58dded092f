title: reshape keeps the elements in row-major order
inputs:
  x: {shape: [2, 3, 4]}
params:
  newshape: (4, -1)
call: ops.reshape(x, newshape)
cases:
  infers_one_size:
    reference: x.reshape(4, 6)
  two_inferred_sizes:
    params: {newshape: (-1, -1)}
    modes: [symbolic]
    expect:
      raises: {type: ValueError, match: "-1"}
