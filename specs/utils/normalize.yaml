title: keras.utils.normalize divides by the norm of that order along that axis, for tensors and for arrays
issue: https://github.com/keras-team/keras/issues/19215
inputs: {x: {shape: [2, 3, 4]}}
reference: x / np.linalg.norm(x, order, axis, keepdims=True)
matrix: {axis: [0, 2, -2], order: [1, 2, 3]}
cases:
  tensor:
    call: keras.utils.normalize(x, axis=axis, order=order)
    modes: [eager, symbolic, functional]
  array:
    call: keras.utils.normalize(ops.convert_to_numpy(x), axis=axis, order=order)
    modes: [eager]
  zeros_stay:
    matrix: {order: [1, 2]}
    inputs: {x: [[0, 0], [0, 2]]}
    call: keras.utils.normalize(ops.convert_to_numpy(x), order=order)
    reference: x / 2
    modes: [eager]
