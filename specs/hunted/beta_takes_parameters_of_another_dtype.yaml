title: beta takes parameters whose dtype is not that of the samples
since: "3.1"
inputs:
  a: {values: [2, 3], dtype: float16}
call: random.beta((4, 2), a, a, seed=1)
expect: {shape: [4, 2], dtype: float32, range: [0, 1]}
modes: [eager]
