title: vdot is the dot product of the flattened operands, with the first conjugated
inputs:
  a: {shape: [2, 3]}
  b: {shape: [3, 2]}
call: ops.vdot(a, b)
reference: np.vdot(a, b)
expect: {dtype: float32}
cases:
  flattens:
    expect: {shape: [], grad: {a: numeric, b: numeric}}
  vectors:
    inputs: {a: {shape: [5]}, b: {shape: [5]}}
  conjugates:
    inputs: {a: {values: [1+2j, 3-1j], dtype: complex64}, b: {values: [2+1j, 4j], dtype: complex64}}
    modes: [eager, symbolic]
    expect: {dtype: complex64}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {a: [1, 0, 1], b: [1, 1, 1]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  integers_are_exact:
    inputs: {a: {values: [4097, 0], dtype: int32}, b: {values: [4097, 1], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan:
    inputs: {a: [nan, 1], b: [0, 1]}
