title: vectorize maps a function over a bfloat16 tensor
since: "3.3"
inputs:
  x: {values: [1, 2, 3], dtype: bfloat16}
call: "ops.vectorize(lambda a: ops.sum(a) * a)(x)"
reference: x * x
modes: [eager]
