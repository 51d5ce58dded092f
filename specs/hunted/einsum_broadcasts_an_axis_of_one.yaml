title: einsum broadcasts an axis of size 1 against a longer one with its label
inputs:
  a: [[1, 2]]
  b: [[3, 4], [5, 6]]
call: ops.einsum("bi,bi->b", a, b)
reference: np.einsum("bi,bi->b", a, b)
modes: [eager]
