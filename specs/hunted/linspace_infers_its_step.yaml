title: linspace returns its step in a symbolic call too
inputs:
  start: [0, 1]
  stop: [3, 7]
call: ops.linspace(start, stop, 4, retstep=True)
reference: np.linspace(start, stop, 4, retstep=True)
modes: [eager, symbolic]
