title: schedules.serialize gives the class and the arguments of a schedule, from which it can be made again
python: custom.py
params:
  arguments: {initial_learning_rate: 0.8, decay_steps: 4, decay_rate: 0.5, staircase: true, name: mine}
modes: [eager]
cases:
  names_the_class:
    call: optimizers.schedules.serialize(optimizers.schedules.ExponentialDecay(**arguments))["class_name"] == "ExponentialDecay"
    expect: {values: true}
  holds_the_arguments:
    call: optimizers.schedules.serialize(optimizers.schedules.ExponentialDecay(**arguments))["config"] == arguments
    expect: {values: true}
  round_trip:
    call: optimizers.schedules.deserialize(optimizers.schedules.serialize(optimizers.schedules.ExponentialDecay(**arguments)))(9)
    expect: {values: 0.2}
  custom_class:
    call: "optimizers.schedules.deserialize(optimizers.schedules.serialize(Harmonic(3)), {'Harmonic': Harmonic})(9)"
    expect: {values: 0.3}
