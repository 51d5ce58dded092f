title: ExponentialDecay multiplies the rate by decay_rate every decay_steps, smoothly or in stairs
inputs:
  t: {values: [0, 1, 3, 4, 5, 7, 8, 9, 30], dtype: int32}
params: {period: 4, options: {}}
layers:
  schedule: optimizers.schedules.ExponentialDecay(0.8, decay_steps=period, decay_rate=0.6, **options)
call: ops.stack([schedule(step) for step in ops.unstack(t)])
reference: 0.8 * 0.6 ** (t / period)
modes: [eager]
cases:
  smooth: {expect: {dtype: float32}}
  every_step: {params: {period: 1}}
  staircase:
    params: {options: {staircase: true}}
    reference: 0.8 * 0.6 ** (t // period)
  # In float32, 41 * (1 / 41) is less than 1.
  stair_starts_on_time:
    inputs: {t: {values: [40, 41, 42], dtype: int32}}
    params: {period: 41, options: {staircase: true}}
    reference: 0.8 * 0.6 ** (t // period)
    modes: [eager, jit]
  python_step: {call: schedule(6), expect: {shape: [], values: 0.8 * 0.6**1.5}}
  config:
    params: {options: {staircase: true}}
    call: schedule.from_config(schedule.get_config())(11)
    reference: 0.8 * 0.6**2
  config_keeps_the_name:
    params: {options: {name: mine}}
    call: schedule.get_config()["name"] == "mine"
    expect: {values: true}
  decay_steps_must_be_positive:
    matrix: {steps: [0, -1]}
    call: optimizers.schedules.ExponentialDecay(0.8, steps, 0.6)
    expect: {raises: {type: ValueError, match: decay_steps}}
