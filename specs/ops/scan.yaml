title: scan carries a state along the first axis, and stacks what each step gives
since: "3.4"
inputs:
  init: {shape: [3]}
  x: {shape: [4, 3]}
params: {args: {}}
call: "ops.scan(lambda c, a: (c + a, c * a), init, x, **args)"
reference: (init + x.sum(axis=0), (init + np.cumsum(x, axis=0) - x) * x)
cases:
  main:
    expect:
      outputs: [{shape: [3]}, {shape: [4, 3]}]
      dtype: float32
      grad: {init: numeric, x: numeric}
  reverse:
    params: {args: {reverse: True}}
    reference: (init + x.sum(axis=0), (init + np.cumsum(x[::-1], axis=0)[::-1] - x) * x)
  unrolled:
    matrix: {args: [{unroll: 3}, {unroll: True}]}
    modes: [eager, symbolic]
  length_alone_with_nan:
    inputs: {init: [nan, inf, 1]}
    call: "ops.scan(lambda c, a: (2 * c, c), init, length=2)"
    reference: (4 * init, np.stack([init, 2 * init]))
    modes: [eager, symbolic]
  output_unlike_the_carry:
    call: "ops.scan(lambda c, a: (c + a, ops.sum(a)), init, x)"
    reference: (init + x.sum(axis=0), x.sum(axis=1))
    modes: [eager, symbolic]
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: ValueError}
        because: The docstring says that on TensorFlow each output must match the carry in shape and dtype. Broadcast it, and slice afterwards.
