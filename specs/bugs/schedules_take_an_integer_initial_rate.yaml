title: A schedule keeps the fractions of its other arguments when its initial rate is written as an integer
modes: [eager]
cases:
  PolynomialDecay:
    call: optimizers.schedules.PolynomialDecay(0, 4, end_learning_rate=0.5)(2)
    expect: {values: 0.25}
  ExponentialDecay:
    call: optimizers.schedules.ExponentialDecay(1, 4, decay_rate=0.5)(4)
    expect: {values: 0.5}
  InverseTimeDecay:
    call: optimizers.schedules.InverseTimeDecay(1, 4, decay_rate=0.25)(4)
    expect: {values: 0.8}
  CosineDecay:
    call: optimizers.schedules.CosineDecay(1, 4)(2)
    expect: {values: 0.5}
  CosineDecayRestarts:
    call: optimizers.schedules.CosineDecayRestarts(1, 4, alpha=0.5)(2)
    expect: {values: 0.75}
