title: inv gives the inverse of each matrix
since: "3.1"
inputs:
  x:
    values: [[[4, 1, 0], [2, 5, 1], [0, -1, 3]], [[0, 2, 1], [3, 0, -1], [1, 1, 4]]]
    shape: [null, 3, 3]
call: ops.linalg.inv(x)
expect: {dtype: float32}
cases:
  unknown_batch:
    reference: np.linalg.inv(x)
    expect: {shape: [null, 3, 3], grad: {x: numeric}}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: Singular matrix}
  one_element:
    inputs: {x: [[4]]}
    reference: 1 / x
    modes: [eager, symbolic]
  # Which elements a NaN reaches depends on the pivoting.
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    modes: [eager, symbolic]
    expect: {holds: np.isnan(result).any()}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        match: not invertible
        because: tf.linalg.inv takes a NaN pivot for a singular matrix.
        cause: tensorflow-inv-refuses-nan
        severity: edge
        owner: tensorflow
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__MatrixInverse_device_/job:localhost/replica:0/task:0/device:CPU:0}} Input is not invertible. [Op:MatrixInverse] name:"}
  - {case: "unknown_batch", targets: [numpy], modes: [traced], of: "raises", says: "LinAlgError: Singular matrix"}
