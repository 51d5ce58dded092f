title: associative_scan combines every prefix of an axis, in order
since: "3.5"
inputs:
  x: {shape: [null, 5, 3]}
call: ops.associative_scan(ops.add, x, axis=1)
reference: np.cumsum(x, axis=1)
expect: {dtype: float32}
cases:
  main:
    expect: {shape: [null, 5, 3], grad: {x: numeric}}
  reverse:
    call: ops.associative_scan(ops.add, x, reverse=True, axis=1)
    reference: np.cumsum(x[:, ::-1], axis=1)[:, ::-1]
    modes: [eager, symbolic]
  negative_axis:
    call: ops.associative_scan(ops.add, x, axis=-1)
    reference: np.cumsum(x, axis=-1)
  operands_keep_their_order:
    inputs: {x: {shape: [4, 2, 2]}}
    call: ops.associative_scan(ops.matmul, x)
    reference: np.stack([x[0], x[0] @ x[1], x[0] @ x[1] @ x[2], x[0] @ x[1] @ x[2] @ x[3]])
    modes: [eager, symbolic]
  nested_with_nan:
    inputs: {x: [1, inf, nan, 2], y: [2, 3, -1, 4]}
    call: "ops.associative_scan(lambda a, b: (a[0] + b[0], a[1] * b[1]), (x, y))"
    reference: (np.cumsum(x), np.cumprod(y))
    modes: [eager, symbolic]
  one_element:
    inputs: {x: {shape: [2, 1, 3]}}
    modes: [eager, symbolic]
  integers:
    inputs: {x: {shape: [2, 4], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
