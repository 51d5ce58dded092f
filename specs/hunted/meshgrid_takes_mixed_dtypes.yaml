title: meshgrid takes vectors of different dtypes
inputs:
  x: {values: [0, 1, 2], dtype: int32}
  y: [0.5, 1.5]
call: ops.meshgrid(x, y)
reference: np.meshgrid(x, y)
modes: [eager]
known:
  - when: {backend: [tensorflow, torch]}
    fails: raises
    because: The vectors go straight to the framework's meshgrid, which needs them all in one dtype.
    cause: meshgrid-refuses-mixed-dtypes
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute Mul as input #1(zero-based) was expected to be a float tensor but is a int32 tensor [Op:Mul] name:"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: meshgrid expects all tensors to have the same dtype"}
