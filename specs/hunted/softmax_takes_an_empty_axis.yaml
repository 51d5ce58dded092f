title: softmax along an empty axis is empty
inputs:
  x: {shape: [2, 0]}
call: ops.softmax(x)
expect: {shape: [2, 0]}
modes: [eager, symbolic]
known:
  - when: {backend: numpy, mode: eager}
    fails: raises
    because: The backend subtracts `np.max` with no `initial`, which an empty axis does not have.
    cause: numpy-softmax-refuses-empty-axis
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: zero-size array to reduction operation maximum which has no identity"}
