title: arange counts from start up to, and not including, stop
call: ops.arange(*args)
reference: np.arange(*args)
cases:
  integers:
    matrix: {args: [(5,), (2, 6), (7, -3, -3)]}
    expect: {dtype: int32}
  floats:
    params: {args: (0.5, 2, 0.25)}
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float32, float16, bfloat16, int8, uint8]}
    call: ops.arange(1, 8, 2, dtype=dtype)
    modes: [eager]
    expect: {values: [1, 3, 5, 7], dtype: dtype}
  tensor_stop:
    inputs: {stop: {values: 4, dtype: int32}}
    call: ops.arange(stop)
    modes: [eager, symbolic]
    expect: {values: [0, 1, 2, 3], shape: [null], dtype: int32}
  empty:
    params: {args: (3, 3)}
    modes: [eager]
  stop_below_start:
    params: {args: (5, 2)}
    modes: [eager]
