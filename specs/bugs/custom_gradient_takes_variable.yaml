title: A function with a custom gradient accepts a layer's variable, and trains it
issue: https://github.com/keras-team/keras/issues/21105
python: custom_gradient_takes_variable.py
inputs:
  x: [[1, 2, 3], [4, 5, 6]]
layers:
  scale: {make: Scale(), weights: {factor: [2, -1, 0.5]}}
call: scale(x)
reference: x * factor
cases:
  forward:
    modes: [eager, predict]
  training:
    modes: [fit]
    expect:
      state: {scale: {factor: "factor - 0.1 * 2 * x.sum(axis=0)"}}
