title: cholesky gives the triangular factor of a positive definite matrix
since: "3.1"
inputs:
  x:
    values: [[[4, 1, 0], [1, 5, 2], [0, 2, 3]], [[9, -3, 1], [-3, 4, 0], [1, 0, 2]]]
    shape: [null, 3, 3]
params: {args: {}}
call: ops.linalg.cholesky(x, **args)
reference: np.linalg.cholesky(x, **args)
expect: {dtype: float32}
cases:
  lower:
    expect: {shape: [null, 3, 3]}
  upper:
    params: {args: {upper: True}}
  # The input must stay symmetric, so the gradient is taken through a product that keeps it so.
  gram_matrix:
    inputs: {x: [[2, 1, 0], [-1, 3, 1], [0.5, 0, 2]]}
    call: ops.linalg.cholesky(ops.matmul(x, ops.transpose(x)))
    reference: np.linalg.cholesky(x @ x.T)
    modes: [eager, grad]
    expect: {grad: {x: numeric}}
  not_positive_definite:
    inputs: {x: [[1, 2], [2, 1]]}
    modes: [eager]
    expect: {raises: ValueError}
    except:
      - when: {backend: openvino}
        expect: {raises: null, values: [[1, 0], [2, nan]]}
        because: The plugin warns on each call that it does not check the matrix, and gives NaN. Check the result with `ops.isfinite`.
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    modes: [eager]
    expect: {raises: ValueError}
    except:
      - when: {backend: numpy}
        expect: {raises: null, values: [[nan, 0], [nan, nan]]}
        because: NumPy passes NaN on to the factor, and Keras promises no error for it. Check with `ops.isfinite` first.
      - when: {backend: openvino}
        expect: {raises: null, values: [[nan, 0], [nan, nan]]}
        because: The plugin warns on each call that it does not check the matrix, and gives NaN. Check the result with `ops.isfinite`.
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
