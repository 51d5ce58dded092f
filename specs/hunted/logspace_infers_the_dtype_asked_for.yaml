title: A symbolic logspace declares the integer dtype that is asked for
inputs:
  start: [0]
  stop: [2]
call: ops.logspace(start, stop, 3, dtype="int32")
expect: {shape: [3, 1], dtype: int32}
modes: [symbolic]
