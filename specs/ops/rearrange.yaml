title: rearrange splits, permutes and merges axes as a pattern names them
since: "3.9"
inputs:
  x: {shape: [null, 6, 4]}
call: ops.rearrange(x, "b (h w) c -> b w (c h)", h=2)
reference: x.reshape(-1, 2, 3, 4).transpose(0, 2, 3, 1).reshape(-1, 3, 8)
cases:
  main:
    expect: {shape: [null, 3, 8], dtype: float32}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: NoneType
        because: The output's sizes are multiplied out with no regard for an unknown one.
        cause: symbolic-rearrange-refuses-unknown-size
        severity: serious
        owner: keras
      - when: {backend: jax, mode: [traced, jit]}
        fails: raises
        match: concrete values of integer type
        because: The size of a split axis is worked out with `ops.prod`, which gives a tracer.
        cause: jax-rearrange-does-not-trace
        severity: serious
        owner: keras
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
    known:
      - when: {backend: jax}
        fails: raises
        match: concrete values of integer type
        because: The size of a split axis is worked out with `ops.prod`, which gives a tracer.
        cause: jax-rearrange-does-not-trace
        severity: serious
        owner: keras
  permutes_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    call: ops.rearrange(x, "a b -> b a")
    reference: x.T
  known_batch:
    inputs: {x: {shape: [5, 6, 4]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 6, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  size_does_not_divide:
    call: ops.rearrange(x, "b (h w) c -> b h w c", h=4)
    modes: [eager]
    expect: {raises: {type: Exception, match: "cannot reshape|requested shape|invalid for input of size"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "gradient", targets: [jax], modes: [grad], of: "raises", says: "TypeError: Shapes must be 1D sequences of concrete values of integer type, got (2, 2, JitTracer(int32[]), 4)."}
  - {case: "main", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "TypeError: unsupported operand type(s) for *=: 'int' and 'NoneType'"}
  - {case: "main", targets: [jax], modes: [jit], of: "raises", says: "TypeError: Shapes must be 1D sequences of concrete values of integer type, got (2, 2, JitTracer(int32[]), 4)."}
  - {case: "main", targets: [jax], modes: [traced], of: "raises", says: "TypeError: Shapes must be 1D sequences of concrete values of integer type, got (dynamic_dimension, 2, JitTracer(int32[]), 4)."}
