title: CosineDecayRestarts falls along half a cosine again and again, each time t_mul times as long and m_mul times as high
inputs:
  t: {values: [0, 1, 3, 4, 5, 11, 12, 13, 27, 28, 29], dtype: int32}
params: {t_mul: 2.0, m_mul: 0.7, alpha: 0.1, starts: [0, 4, 12, 28, 60]}
layers:
  schedule: >-
    optimizers.schedules.CosineDecayRestarts(
    0.8, first_decay_steps=starts[1], t_mul=t_mul, m_mul=m_mul, alpha=alpha, name="mine")
define:
  periods: np.interp(t, starts, range(len(starts)))
  # The documentation does not say how m_mul and alpha combine. The floor stays, and m_mul scales the height above it.
  height: m_mul ** (periods // 1) * np.cos(np.pi / 2 * (periods % 1)) ** 2
call: ops.stack([schedule(step) for step in ops.unstack(t)])
reference: 0.8 * (alpha + (1 - alpha) * height)
modes: [eager]
cases:
  doubling: {expect: {dtype: float32}}
  compiled:
    inputs: {t: {values: [3, 4, 15], dtype: int32}}
    modes: [jit]
  defaults:
    params: {m_mul: 1, alpha: 0}
    layers: {schedule: "optimizers.schedules.CosineDecayRestarts(0.8, 4)"}
  equal_periods: {params: {t_mul: 1.0, starts: [0, 4, 8, 12, 16, 20, 24, 28, 32]}}
  first_period_of_one_step: {params: {starts: [0, 1, 3, 7, 15, 31]}}
  shrinking:
    inputs: {t: {values: [0, 15, 16, 17, 23, 24, 25], dtype: int32}}
    params: {t_mul: 0.5, starts: [0, 16, 24, 28]}
  restarts_on_time:
    inputs: {t: {values: [10, 40, 130, 400, 1210, 3640], dtype: int32}}
    params: {t_mul: 3.0, starts: [0, 10, 40, 130, 400, 1210, 3640]}
  python_step: {call: schedule(2), expect: {shape: [], values: 0.8 * 0.55}}
  config:
    params: {t_mul: 2.5, starts: [0, 4, 14, 39]}
    call: ops.stack([schedule.from_config(schedule.get_config())(step) for step in ops.unstack(t)])
  config_keeps_the_name:
    call: schedule.get_config()["name"] == "mine"
    expect: {values: true}
  first_decay_steps_must_be_positive:
    matrix: {steps: [0, -1]}
    call: optimizers.schedules.CosineDecayRestarts(0.8, steps)
    expect: {raises: {type: ValueError, match: first_decay_steps}}
