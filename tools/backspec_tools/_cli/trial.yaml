title: What `backspec doctor` asks of a backend and device
inputs:
  x: {shape: [2, 3]}
  y: {shape: [3, 4]}
call: ops.matmul(x, y)
reference: x @ y
modes: [eager, jit]
