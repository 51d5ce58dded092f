title: ldexp multiplies by two to an integer power
since: "3.13"
inputs:
  a: {shape: [null, 1, 3]}
  b: {values: [[-3], [0], [1], [5]], dtype: int32}
call: ops.ldexp(a, b)
reference: a * 2.0 ** b
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric}}
  nan_and_infinities:
    inputs:
      a: [nan, inf, -inf, 0, 1]
      b: {values: [1, -200, 2, 200, 200], dtype: int32}
  power_alone_is_out_of_range:
    inputs:
      a: [1e-30, 1e30]
      b: {values: [150, -160], dtype: int32}
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  float_exponent:
    inputs: {b: [1.5]}
    modes: [eager]
    expect: {raises: TypeError}
