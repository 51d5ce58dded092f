title: lu_factor of no matrices gives no factors
since: "3.1"
inputs:
  x: {shape: [0, 2, 2]}
call: ops.linalg.lu_factor(x)[0]
expect: {shape: [0, 2, 2]}
modes: [eager]
known:
  - when: {backend: numpy}
    fails: raises
    because: The backend loops with np.vectorize and gives it no `otypes`, without which it needs a first matrix.
    cause: numpy-lu-factor-refuses-empty-batch
    severity: edge
    owner: keras
  - when: {backend: tensorflow}
    fails: raises
    because: The backend passes batched pivots to tf.math.invert_permutation, which takes one vector.
    cause: tensorflow-lu-factor-refuses-batch
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: cannot call `vectorize` on size 0 inputs unless `otypes` is set"}
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__InvertPermutation_device_/job:localhost/replica:0/task:0/device:CPU:0}} invert_permutation expects a 1D vector. [Op:InvertPermutation] name:"}
