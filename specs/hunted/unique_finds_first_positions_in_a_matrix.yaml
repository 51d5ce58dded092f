title: unique gives the first position of each value in the flattened input
since: "3.15"
inputs:
  x: [[3, 1], [1, 2]]
call: ops.unique(x, return_index=True)
reference: np.unique(x, return_index=True)
expect: {outputs: [{dtype: float32}, {dtype: int32}]}
modes: [eager]
known:
  - when: {backend: torch}
    fails: raises
    because: The backend scatters by the inverse as if it were a vector, but torch.unique gives it the shape of the input.
    cause: torch-unique-index-refuses-matrices
    severity: serious
    owner: keras
  - when: {backend: numpy}
    fails: dtype
    because: The positions come straight from NumPy as int64, though the symbolic call promises int32.
    cause: unique-positions-and-counts-are-int64
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy], modes: [eager], of: "dtype: output 1", says: "int64"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: Index tensor must have the same number of dimensions as self tensor"}
