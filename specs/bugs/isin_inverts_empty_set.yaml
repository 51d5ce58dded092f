title: With invert, isin is true for every element when the set is empty
inputs:
  a: [1, 2]
  b: {shape: [0]}
call: ops.isin(a, b, invert=True)
modes: [eager]
expect:
  values: [True, True]
