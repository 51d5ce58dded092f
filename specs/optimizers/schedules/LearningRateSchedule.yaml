title: An optimizer asks a subclass of LearningRateSchedule for the rate of each step, counted from 0
python: custom.py
modes: [eager]
cases:
  drives_an_optimizer:
    inputs: {start: [1, -2], g: [0.5, 3]}
    layers:
      w: keras.Variable(start, name="w")
      opt: {make: optimizers.SGD(Harmonic(0.6)), build: "[w]"}
    steps:
      update:
        repeat: {t: [0, 1, 2]}
        call: opt.apply([g], [w])
        expect: {state: {w: "start - g * np.sum([0.6, 0.3, 0.2][:t + 1])"}}
      next_rate: {call: opt.learning_rate, expect: {values: 0.15}}
    modes: [eager, jit]
  from_config:
    call: "Harmonic.from_config({'first': 0.6})(2)"
    expect: {values: 0.2}
  call_is_abstract:
    call: optimizers.schedules.LearningRateSchedule()(0)
    expect: {raises: NotImplementedError}
  get_config_is_abstract:
    call: optimizers.schedules.LearningRateSchedule().get_config()
    expect: {raises: NotImplementedError}
