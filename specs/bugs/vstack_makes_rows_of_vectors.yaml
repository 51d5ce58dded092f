title: vstack stacks vectors as the rows of a matrix
inputs:
  x: [1, 2, 3]
  y: [4, 5, 6]
call: ops.vstack([x, y])
modes: [eager]
expect:
  values: [[1, 2, 3], [4, 5, 6]]
known:
  - when: {backend: tensorflow}
    fails: shape
    because: It is a bare `tf.concat`, which joins vectors end to end.
    cause: tensorflow-vstack-joins-vectors
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "shape: output 0", says: "float32 [6]", gives: [1, 2, 3, 4, 5, 6]}
