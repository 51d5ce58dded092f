title: clip limits values to an interval
inputs:
  x: {values: [[-3, -0.25, 0.5], [1, 2.5, -1]], shape: [null, 3]}
params: {low: -0.5, high: 2}
call: ops.clip(x, low, high)
reference: np.clip(x, low, high)
cases:
  scalar_bounds:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  tensor_bounds:
    inputs: {x: [[-3, -0.25, 0.5], [1, 2.5, -1]], lows: [-2, 0, -4], highs: [[0.25], [2]]}
    call: ops.clip(x, lows, highs)
    reference: np.clip(x, lows, highs)
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf, 1]}
  infinite_bound:
    params: {high: inf}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, uint8, bool]}
    inputs: {x: [0, 1, 5]}
    params: {low: 1, high: 3}
    modes: [eager, symbolic]
    expect: {dtype: int32 if dtype == bool else dtype}
