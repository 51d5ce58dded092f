title: switch applies the branch that the index selects, and clamps the index
since: "3.4"
inputs:
  x: {shape: [null, 3]}
  y: {shape: [3]}
  index: {values: 1, dtype: int32}
call: ops.switch(index, [ops.add, ops.subtract, ops.multiply], x, y)
cases:
  main:
    reference: x - y
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric, y: numeric}}
  below_the_first_with_nan:
    inputs: {y: [nan, inf, 1], index: {values: -1, dtype: int32}}
    reference: x + y
    modes: [eager, symbolic]
  beyond_the_last:
    inputs: {index: {values: 7, dtype: int32}}
    reference: x * y
