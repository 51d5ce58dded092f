title: grad differentiates the sum of a function's output by the arguments in argnums
since: "3.16"
inputs:
  x: {shape: [2, 3]}
  y: {shape: [3]}
call: "ops.grad(lambda a, b: a * a * b)(x, y)"
reference: 2 * x * y
modes: [eager]
except:
  - when: {backend: numpy}
    expect: {raises: NotImplementedError}
    because: The docstring rules out backends without automatic differentiation. Use another backend.
  - openvino_has_no_gradients
cases:
  main:
    also: [jit]
    expect: {shape: [2, 3], dtype: float32}
  second_argument:
    call: "ops.grad(lambda a, b: a * a * b, argnums=1)(x, y)"
    reference: (x * x).sum(axis=0)
  unused_argument_gets_zeros:
    call: "ops.grad(lambda a, b: a * a, argnums=(1, 0))(x, y)"
    reference: (0 * y, 2 * x)
  no_argument_is_used:
    call: "ops.grad(lambda a, b: b * b)(x, y)"
    reference: 0 * x
  nested_argument:
    call: "ops.grad(lambda p: p['a'] * p['b'])({'a': x, 'b': y})"
    reference: (y + 0 * x, x.sum(axis=0))
  nan_and_infinities:
    inputs: {y: [nan, inf, 1]}
