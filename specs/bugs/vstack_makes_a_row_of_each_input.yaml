title: vstack makes a row of each scalar or vector, wherever it stands among the inputs
modes: [eager]
cases:
  vector_below_a_matrix:
    inputs: {x: [[1, 2, 3], [4, 5, 6]], y: [7, 8, 9]}
    call: ops.vstack([x, y])
    reference: np.vstack([x, y])
  scalars:
    inputs: {x: 1, y: 2}
    call: ops.vstack([x, y])
    reference: np.vstack([x, y])
