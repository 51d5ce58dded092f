title: The dtype that geomspace infers is that of its two ends together
since: "3.14"
inputs:
  start: {values: [1], dtype: float16}
  stop: [8]
call: ops.geomspace(start, stop, 4)
reference: np.geomspace(start, stop, 4)
expect: {dtype: float32, tolerance: {rtol: 0.002}}
modes: [eager, symbolic]
