title: celu is continuously differentiable, so its gradient at zero is 1
inputs:
  x: [0]
call: ops.celu(x)
modes: [grad]
expect: {grad: {x: [1]}}
