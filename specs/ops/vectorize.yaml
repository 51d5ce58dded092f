title: vectorize applies a function of scalars, or of the axes in a signature, to whole tensors
since: "3.3"
inputs:
  x: {shape: [2, 3]}
  y: {shape: [3]}
modes: [eager]
cases:
  main:
    call: "ops.vectorize(lambda a: ops.sum(a) * a)(x)"
    reference: x * x
    also: [traced, jit, grad]
    expect: {shape: [2, 3], dtype: float32, grad: {x: numeric}}
  broadcasts_with_nan:
    inputs: {y: [nan, inf, 1]}
    call: "ops.vectorize(lambda a, b: a - b)(x, y)"
    reference: x - y
  signature:
    call: "ops.vectorize(lambda a, b: ops.sum(a * b), signature='(n),(n)->()')(x, y)"
    reference: x @ y
    also: [jit]
  excluded:
    call: "ops.vectorize(lambda a, b: a * ops.sum(b), excluded={1})(x, y)"
    reference: x * y.sum()
