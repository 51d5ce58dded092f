title: PolynomialDecay falls to end_learning_rate in decay_steps, then stays there or cycles
inputs:
  t: {values: [0, 1, 3, 4, 5, 7, 8, 9, 30], dtype: int32}
params: {period: 4, end: 0.1, power: 2.5, options: {}}
layers:
  schedule: optimizers.schedules.PolynomialDecay(0.8, decay_steps=period, end_learning_rate=end, power=power, **options)
define:
  done: np.minimum(t / period, 1)
call: ops.stack([schedule(step) for step in ops.unstack(t)])
reference: end + (0.8 - end) * (1 - done) ** power
modes: [eager]
cases:
  main: {expect: {dtype: float32}}
  square_root: {params: {power: 0.5}}
  one_step: {params: {period: 1}}
  defaults:
    params: {end: 0.0001, power: 1}
    layers: {schedule: "optimizers.schedules.PolynomialDecay(0.8, period)"}
  # After each multiple of decay_steps, the decay is stretched from step 0 to the next multiple.
  cycle:
    params: {options: {cycle: true}}
    define: {done: "t / np.array([4, 4, 4, 4, 8, 8, 8, 12, 32])"}
  # In float32, 41 * (1 / 41) is less than 1.
  ends_on_time:
    inputs: {t: {values: [20, 41, 42], dtype: int32}}
    params: {period: 41, power: 0.5}
    modes: [eager, jit]
  python_step: {call: schedule(3), expect: {shape: [], values: 0.1 + 0.7 / 32}}
  config:
    params: {options: {cycle: true}}
    call: schedule.from_config(schedule.get_config())(6)
    reference: 0.1 + 0.7 / 32
  config_keeps_the_name:
    params: {options: {name: mine}}
    call: schedule.get_config()["name"] == "mine"
    expect: {values: true}
  decay_steps_must_be_positive:
    matrix: {steps: [0, -1]}
    call: optimizers.schedules.PolynomialDecay(0.8, steps)
    expect: {raises: {type: ValueError, match: decay_steps}}
