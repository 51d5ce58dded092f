title: linspace broadcasts a start and a stop of different ranks
inputs:
  start: [0, 1]
  stop: [[2, 3], [4, 5], [6, 7]]
call: ops.linspace(start, stop, 3)
reference: np.linspace(start, stop, 3)
modes: [eager, symbolic]
known:
  - when: {backend: torch, mode: eager}
    fails: shape
    because: The backend gives the fractions as many axes as `start` has, so with a `stop` of higher rank they lie along one of its axes. The result is wrong if that axis has 1 or `num` elements, and otherwise the call raises. logspace repeats the code.
    cause: torch-spaced-values-misalign-ranks
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager], of: "shape: output 0", says: "float32 [1, 3, 2]", gives: [2, 3, 4, 5, 6, 7]}
