title: fori_loop runs its body for each index from lower up to, but not including, upper
inputs:
  x: {shape: [null, 3]}
params: {lower: 2, upper: 5}
call: "ops.fori_loop(lower, upper, lambda i, a: 2 * a + ops.cast(i, 'float32'), x)"
reference: 2 * (2 * (2 * x + 2) + 3) + 4
cases:
  main:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
    known:
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        match: fixed tensor list size
        because: The `tf.while_loop` is given no `maximum_iterations`, which XLA needs to differentiate it.
        cause: tensorflow-compiled-loops-have-no-gradient
        severity: serious
        owner: keras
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
    known:
      - when: {mode: symbolic}
        fails: raises
        match: has no attribute 'shape'
        because: The symbolic call takes the state for a single tensor.
        cause: symbolic-fori-loop-refuses-nested-state
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "main", targets: [tensorflow], modes: [grad], of: "raises", says: "InvalidArgumentError: XLA compilation requires a fixed tensor list size. Set the max number of elements. This could also happen if you're using a TensorArray in a while loop that does not have its maximum_iteration set, you can fix this by setting maximum_iteration to a ..."}
  - {case: "nested_state", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "AttributeError: 'tuple' object has no attribute 'shape'"}
