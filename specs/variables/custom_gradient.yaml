title: A custom gradient reaches the variable that its argument was computed from
# specs/bugs/custom_gradient_takes_variable.yaml passes the variable itself.
since: "3.1"
python: gradients.py
inputs:
  x: {shape: [2, 3]}
layers:
  scale:
    make: "Scale(lambda w: ops.custom_gradient(round_with_slope_three)(2 * w))"
    weights: {factor: [0.9, -1.6, 0.2]}
call: scale(x)
reference: x * np.round(2 * factor)
cases:
  straight_through:
    modes: [eager, grad]
    expect: {grad: {x: "np.round(2 * factor) * np.ones_like(x)", factor: 6 * x.sum(axis=0)}}
  adds_to_the_true_gradient_of_another_use:
    layers:
      scale:
        make: "Scale(lambda w: ops.custom_gradient(round_with_slope_three)(2 * w) + w * w)"
        weights: {factor: [0.9, -1.6, 0.2]}
    reference: x * (np.round(2 * factor) + factor ** 2)
    modes: [eager, grad]
    expect: {grad: {factor: (6 + 2 * factor) * x.sum(axis=0)}}
  reads_a_variable_that_is_not_an_argument:
    layers:
      reversal: {make: Reversal(), weights: {strength: [2, -1, 0.5]}}
    call: reversal(x)
    reference: x
    modes: [eager, grad]
    expect: {grad: {x: -strength * np.ones_like(x)}}
