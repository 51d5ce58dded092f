title: schedules.deserialize makes a schedule from the name of its class and its arguments
python: custom.py
params:
  custom: {class_name: Harmonic, config: {first: 3}}
modes: [eager]
cases:
  built_in:
    params:
      saved:
        class_name: ExponentialDecay
        config: {initial_learning_rate: 0.8, decay_steps: 4, decay_rate: 0.5, staircase: true, name: mine}
    call: optimizers.schedules.deserialize(saved)(9)
    expect: {values: 0.2}
  custom_objects:
    call: "optimizers.schedules.deserialize(custom, custom_objects={'Harmonic': Harmonic})(9)"
    expect: {values: 0.3}
  unknown_class:
    call: optimizers.schedules.deserialize(custom)
    expect: {raises: {type: TypeError, match: Harmonic}}
