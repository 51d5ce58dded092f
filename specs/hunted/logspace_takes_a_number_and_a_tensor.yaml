title: logspace takes a number for one end and a tensor for the other
inputs:
  stop: [2, 3]
call: ops.logspace(0, stop, 3)
reference: np.logspace(0, stop, 3)
modes: [eager]
known:
  - when: {backend: torch}
    fails: raises
    because: Unless both ends have a `__len__`, which a variable and a Python number lack, the backend calls torch.logspace, which takes only scalars. linspace has the same test.
    cause: torch-spaced-values-need-two-arrays
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: logspace only supports 0-dimensional start and end tensors, but got end with 1 dimension(s)."}
