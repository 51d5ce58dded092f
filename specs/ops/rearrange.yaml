title: rearrange splits, permutes and merges axes as a pattern names them
since: "3.9"
inputs:
  x: {shape: [null, 6, 4]}
call: ops.rearrange(x, "b (h w) c -> b w (c h)", h=2)
reference: x.reshape(-1, 2, 3, 4).transpose(0, 2, 3, 1).reshape(-1, 3, 8)
cases:
  main:
    expect: {shape: [null, 3, 8], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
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
