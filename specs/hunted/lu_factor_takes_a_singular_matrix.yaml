title: lu_factor factors a singular matrix, and leaves a zero on the diagonal
since: "3.1"
inputs:
  x: [[4, 2], [2, 1]]
call: ops.linalg.lu_factor(x)[0]
expect: {values: [[4, 2], [0.5, 0]]}
modes: [eager]
known:
  - when: {backend: [tensorflow, torch]}
    fails: raises
    because: The backends call tf.linalg.lu and torch.linalg.lu_factor, which refuse a zero pivot although the factors exist. torch has lu_factor_ex for that.
    cause: lu-factor-refuses-singular-matrix
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Lu_device_/job:localhost/replica:0/task:0/device:CPU:0}} Input is not invertible. [Op:Lu] name:"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: torch.linalg.lu_factor: U[2,2] is zero and using it on lu_solve would result in a division by zero. If you still want to perform the factorization, consider calling linalg.lu(A, pivot) or linalg.lu_factor_ex(A, pivot)"}
