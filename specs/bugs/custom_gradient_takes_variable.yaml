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
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        match: must accept keyword argument 'variables'
        because: The variable reaches tf.custom_gradient unread, which then wants a gradient function with a `variables` argument.
        cause: custom-gradient-leaves-variables-unconverted
        severity: serious
        owner: keras
  training:
    modes: [fit]
    expect:
      state: {scale: {factor: "factor - 0.1 * 2 * x.sum(axis=0)"}}
    known:
      - when: {backend: torch}
        fails: raises
        match: does not require grad
        because: The Keras variable goes as it is to torch.autograd.Function, which does not take it for a tensor, so nothing is recorded.
        cause: custom-gradient-leaves-variables-unconverted
        severity: serious
        owner: keras
      - when: {backend: torch}
        fails: state
        because: With no tensor argument that needs a gradient, dynamo traces the function as plain code, so a compiled step silently uses the true gradient in place of the custom one.
        cause: custom-gradient-leaves-variables-unconverted
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "forward", targets: [tensorflow], modes: [eager], of: "raises", says: "TypeError: @tf.custom_gradient grad_fn must accept keyword argument 'variables', since function uses variables: [<tf.Variable 'scale/factor:0' shape=(3,) dtype=float32, numpy=array([ 2. , -1. ,  0.5], dtype=float32)>]"}
  - {case: "training", targets: [torch], modes: [fit], of: "raises", says: "RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn"}
  - {case: "training", targets: [torch], modes: [fit], of: "state: compiled scale.factor", says: "float32", at: "0-2", gives: [1.5, -1.7, -0.4]}
