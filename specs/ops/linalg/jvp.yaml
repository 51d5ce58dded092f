title: jvp gives a function's value and its derivative along the tangents
since: "3.12"
inputs:
  x: {shape: [null, 3]}
  t: {shape: [null, 3]}
call: ops.linalg.jvp(ops.sin, (x,), (t,))
reference: (np.sin(x), np.cos(x) * t)
expect: {dtype: float32}
except:
  - when: {backend: numpy, mode: [eager, traced]}
    expect: {raises: {type: NotImplementedError, match: JVP is not supported}}
    because: The numpy backend has no automatic differentiation, and says so. Use another backend.
  - openvino_has_no_gradients
cases:
  one_argument:
    expect: {shape: [null, 3]}
  two_arguments:
    inputs: {w: {shape: [3, 4]}, u: {shape: [3, 4]}}
    call: ops.linalg.jvp(ops.matmul, (x, w), (t, u))
    reference: (x @ w, t @ w + x @ u)
  auxiliary_output:
    call: "ops.linalg.jvp(lambda v: (v * v, v + 1), (x,), (t,), has_aux=True)"
    reference: (x * x, 2 * x * t, x + 1)
    modes: [eager, symbolic]
  lists:
    call: ops.linalg.jvp(ops.sin, [x], [t])
    modes: [eager, symbolic]
  nan:
    inputs: {x: [nan, 1, 2], t: [1, nan, 3]}
    modes: [eager, symbolic]
