title: categorical keeps its axis of samples for an empty batch
inputs:
  logits: {shape: [0, 3]}
call: random.categorical(logits, 4, seed=1)
expect: {shape: [0, 4]}
modes: [eager]
known:
  - when: {backend: numpy}
    fails: shape
    because: The backend makes an array of a list with one entry for each row, and an empty list gives a vector.
    cause: numpy-categorical-loses-axis-of-empty-batch
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy], modes: [eager], of: "shape: output 0", says: "int32 [0]", gives: []}
