title: custom_gradient keeps a function's value and replaces its gradient
since: "3.1"
python: custom_gradient.py
inputs:
  x: {shape: [null, 3]}
  y: {shape: [null, 3]}
modes: [eager, traced, jit]
cases:
  main:
    call: ops.custom_gradient(square_with_slope_three)(x) * y
    reference: x * x * y
    also: [grad]
    expect: {shape: [null, 3], dtype: float32, grad: {x: 3 * y}}
  two_arguments:
    call: ops.custom_gradient(sum_with_the_gradient_of_a_product)(x, y)
    reference: x + y
    modes: [eager]
    also: [grad]
    expect: {grad: {x: y, y: x}}
  nan_and_infinities:
    inputs: {x: [nan, -inf, 2]}
    call: ops.custom_gradient(square_with_slope_three)(x)
    reference: x * x
    modes: [eager]
