title: Linear algebra refuses an input of the wrong rank or shape
modes: [eager, symbolic]
cases:
  cholesky_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.cholesky(x)
    expect: {raises: {type: ValueError, match: rank}}
  cholesky_inverse_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.cholesky_inverse(x)
    expect: {raises: {type: ValueError, match: rank}}
  det_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.det(x)
    expect: {raises: {type: ValueError, match: rank}}
  eig_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.eig(x)
    expect: {raises: {type: ValueError, match: rank}}
  eigh_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.eigh(x)
    expect: {raises: {type: ValueError, match: rank}}
  inv_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.inv(x)
    expect: {raises: {type: ValueError, match: rank}}
  lu_factor_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.lu_factor(x)
    expect: {raises: {type: ValueError, match: rank}}
  svd_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.svd(x)
    expect: {raises: {type: ValueError, match: rank}}
  matrix_power_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.matrix_power(x, 2)
    expect: {raises: {type: ValueError, match: rank}}
  matrix_power_power_is_a_float:
    inputs: {x: {shape: [2, 2]}}
    call: ops.linalg.matrix_power(x, 1.5)
    expect: {raises: {type: TypeError, match: integer}}
  qr_vector:
    inputs: {x: {shape: [3]}}
    call: ops.linalg.qr(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  qr_unknown_size:
    inputs: {x: {shape: [null, 3]}}
    call: ops.linalg.qr(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: fully.defined}}
  solve_not_square:
    inputs: {x: {shape: [2, 3]}, y: {shape: [2]}}
    call: ops.linalg.solve(x, y)
    expect: {raises: {type: ValueError, match: square}}
  solve_triangular_not_square:
    inputs: {x: {shape: [2, 3]}, y: {shape: [2]}}
    call: ops.linalg.solve_triangular(x, y)
    expect: {raises: {type: ValueError, match: square}}
  solve_scalar:
    inputs: {x: {shape: [2, 2]}, y: {shape: []}}
    call: ops.linalg.solve(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  solve_triangular_scalar:
    inputs: {x: {shape: [2, 2]}, y: {shape: []}}
    call: ops.linalg.solve_triangular(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  solve_vector_of_another_length:
    inputs: {x: {shape: [2, 2]}, y: {shape: [3]}}
    call: ops.linalg.solve(x, y)
    expect: {raises: {type: Exception, match: "(?i)incompatible|mismatch|inconsistent size"}}
  solve_triangular_vector_of_another_length:
    inputs: {x: {shape: [2, 2]}, y: {shape: [3]}}
    call: ops.linalg.solve_triangular(x, y)
    expect: {raises: {type: Exception, match: "(?i)incompatible|mismatch|inconsistent size"}}
  lstsq_batch:
    inputs: {x: {shape: [2, 2, 2]}, y: {shape: [2]}}
    call: ops.linalg.lstsq(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  lstsq_three_axes_on_the_right:
    inputs: {x: {shape: [2, 2]}, y: {shape: [2, 2, 2]}}
    call: ops.linalg.lstsq(x, y)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: rank}}
  norm_unknown_order:
    inputs: {x: {shape: [2, 2]}}
    matrix: {bad: ["taxi", 3]}
    call: ops.linalg.norm(x, ord=bad)
    expect: {raises: {type: Exception, match: "(?i)ord"}}
  logdet_vector:
    inputs: {x: {shape: [3]}}
    call: ops.logdet(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: "(?i)rank|dimension"}}
  logdet_not_square:
    inputs: {x: {shape: [2, 3]}}
    call: ops.logdet(x)
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: square}}
