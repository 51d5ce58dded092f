title: logspace takes a number for one end and a tensor for the other
inputs:
  stop: [2, 3]
call: ops.logspace(0, stop, 3)
reference: np.logspace(0, stop, 3)
modes: [eager]
