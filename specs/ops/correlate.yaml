title: correlate slides one vector along another, without reversing it
since: "3.2"
inputs:
  a: {shape: [7]}
  b: {shape: [3]}
params: {args: {}}
call: ops.correlate(a, b, **args)
reference: np.correlate(a * 1.0, b * 1.0, **args)
expect: {dtype: float32}
cases:
  valid:
    expect: {grad: {a: numeric, b: numeric}}
  padded:
    matrix:
      args: [{mode: same}, {mode: full}]
  even_length:
    inputs: {b: {shape: [4]}}
    params: {args: {mode: same}}
    modes: [eager, symbolic]
  second_is_longer:
    inputs: {a: {shape: [4]}, b: {shape: [7]}}
    matrix:
      args: [{mode: valid}, {mode: same}, {mode: full}]
    modes: [eager, symbolic]
  unknown_length:
    inputs: {a: {values: [1, 4, 2, 8], shape: [null]}}
    modes: [eager, symbolic]
    expect: {shape: [null]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {a: [1, 4, -2, 8], b: [3, 1]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan:
    inputs: {a: [1, nan, 2, 3, 4, 5]}
  unknown_mode:
    params: {args: {mode: circular}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: "(?i)mode.? must be"}}
