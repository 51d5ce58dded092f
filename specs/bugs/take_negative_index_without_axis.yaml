title: Without an axis, take counts a negative position from the end of the flattened tensor
inputs:
  x: [[1, 2, 3], [4, 5, 6]]
call: ops.take(x, [-1])
modes: [eager]
expect:
  values: [6]
known:
  - when: {backend: torch}
    fails: values
    because: The length of the first axis is added to the position before the tensor is flattened, so -1 reads element 1.
    cause: torch-take-misplaces-negative-flat-index
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [2]}
