title: An optimizer refuses each of its own arguments beyond either end of its range
modes: [eager]
cases:
  Adadelta_rho:
    matrix: {bad: [-0.1, 1.1]}
    call: optimizers.Adadelta(rho=bad)
    expect: {raises: {type: ValueError, match: rho}}
  RMSprop_rho:
    matrix: {bad: [-0.1, 1.1]}
    call: optimizers.RMSprop(rho=bad)
    expect: {raises: {type: ValueError, match: rho}}
  RMSprop_momentum:
    matrix: {bad: [-0.1, 1.1]}
    call: optimizers.RMSprop(momentum=bad)
    expect: {raises: {type: ValueError, match: momentum}}
  RMSprop_epsilon:
    matrix: {bad: [0.0, -1.0]}
    call: optimizers.RMSprop(epsilon=bad)
    expect: {raises: {type: ValueError, match: epsilon}}
  SGD_momentum:
    matrix: {bad: [-0.1, 1.1, high]}
    call: optimizers.SGD(momentum=bad)
    expect: {raises: {type: ValueError, match: momentum}}
  Lion_beta:
    matrix: {bad: [0.0, 1.1]}
    call: optimizers.Lion(beta_1=bad)
    expect: {raises: {type: ValueError, match: beta_1}}
  LossScaleOptimizer_inner_argument:
    matrix: {args: [{weight_decay: 0.1}, {clipnorm: 1.0}, {use_ema: true}, {gradient_accumulation_steps: 2}, {speed: 1}]}
    call: optimizers.LossScaleOptimizer(optimizers.SGD(), **args)
    expect: {raises: {type: ValueError, match: does not support}}
