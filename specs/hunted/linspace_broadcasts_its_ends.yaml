title: linspace broadcasts a start and a stop of different ranks
inputs:
  start: [0, 1]
  stop: [[2, 3], [4, 5], [6, 7]]
call: ops.linspace(start, stop, 3)
reference: np.linspace(start, stop, 3)
modes: [eager, symbolic]
