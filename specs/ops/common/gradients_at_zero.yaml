title: A row of zeros, such as padding, leaves every gradient finite
inputs: {x: [[0, 0, 0], [1, 2, 2]]}
modes: [grad]
cases:
  normalize:
    matrix: {order: [1, 2]}
    call: ops.normalize(x, order=order, epsilon=0.5)
    reference: x / np.maximum(np.linalg.norm(x, order, -1, keepdims=True), 0.5)
    expect: {grad: {x: numeric}}
  divide_no_nan:
    inputs: {y: [[1, 2, 3], [1, 2, 3]]}
    call: ops.divide_no_nan(y, x)
    expect: {grad: {x: [[0, 0, 0], [-1, -0.5, -0.75]], y: [[0, 0, 0], [1, 0.5, 0.5]]}}
