title: linspace with an integer dtype rounds down, below zero too
call: ops.linspace(-2, 1, 5, dtype="int32")
reference: np.linspace(-2, 1, 5, dtype="int32")
modes: [eager]
known:
  - when: {backend: torch}
    fails: values
    because: The backend hands the integer dtype to torch.linspace, which rounds towards zero. The other backends round down.
    cause: torch-integer-linspace-truncates
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager], of: "values: output 0", says: "int32", at: "1-2", gives: [-1, 0]}
