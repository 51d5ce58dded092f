title: inv gives the inverse of each matrix
since: "3.1"
inputs:
  x:
    values: [[[4, 1, 0], [2, 5, 1], [0, -1, 3]], [[0, 2, 1], [3, 0, -1], [1, 1, 4]]]
    shape: [null, 3, 3]
call: ops.linalg.inv(x)
expect: {dtype: float32}
laws:
  no_axes: It takes matrices.
cases:
  unknown_batch:
    reference: np.linalg.inv(x)
    expect: {shape: [null, 3, 3], grad: {x: numeric}}
  one_element:
    inputs: {x: [[4]]}
    reference: 1 / x
    modes: [eager, symbolic]
  # Which elements a NaN reaches depends on the pivoting.
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    modes: [eager, symbolic]
    expect: {holds: np.isnan(result).any()}
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: not invertible}}
        because: TensorFlow refuses a matrix with NaN as it refuses a singular one. Check with `ops.isfinite` first.
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
