title: fori_loop runs its body for each index from lower up to, but not including, upper
inputs:
  x: {shape: [null, 3]}
params: {lower: 2, upper: 5}
call: "ops.fori_loop(lower, upper, lambda i, a: 2 * a + ops.cast(i, 'float32'), x)"
reference: 2 * (2 * (2 * x + 2) + 3) + 4
cases:
  main:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  nan_and_infinities:
    inputs: {x: [nan, inf, 1]}
    modes: [eager, symbolic]
  no_steps:
    params: {lower: 5, upper: 2}
    reference: x
    modes: [eager, symbolic]
  tensor_bound:
    inputs: {n: {values: 3, dtype: int32}}
    call: "ops.fori_loop(0, n, lambda i, a: 2 * a, x)"
    reference: 8 * x
    modes: [eager, symbolic, jit]
  nested_state:
    call: "ops.fori_loop(0, 2, lambda i, s: (s[1], s[0] + s[1]), (x, 2 * x))"
    reference: (3 * x, 5 * x)
    modes: [eager, symbolic]
