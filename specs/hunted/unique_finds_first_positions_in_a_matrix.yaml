title: unique gives the first position of each value in the flattened input
since: "3.15"
inputs:
  x: [[3, 1], [1, 2]]
call: ops.unique(x, return_index=True)
reference: np.unique(x, return_index=True)
expect: {outputs: [{dtype: float32}, {dtype: int32}]}
modes: [eager]
