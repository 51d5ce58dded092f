title: PiecewiseConstantDecay keeps each value up to and including its boundary
inputs:
  t: {values: [0, 2, 3, 4, 6, 7, 8, 9, 100], dtype: int32}
params: {boundaries: [3, 7, 8], values: [0.8, 0.3, 0.5, 0.1]}
layers:
  schedule: optimizers.schedules.PiecewiseConstantDecay(boundaries=boundaries, values=values, name="mine")
call: ops.stack([schedule(step) for step in ops.unstack(t)])
reference: np.array(values)[np.searchsorted(boundaries, t, side="left")]
modes: [eager]
cases:
  main:
    expect: {values: [0.8, 0.8, 0.8, 0.3, 0.3, 0.3, 0.5, 0.1, 0.1], dtype: float32}
  compiled:
    inputs: {t: {values: [3, 4, 8, 9], dtype: int32}}
    modes: [jit]
  one_boundary: {params: {boundaries: [0], values: [0.8, 0.1]}}
  float_steps: {inputs: {t: [3, 3.5, 8, 8.5]}}
  steps_beyond_float32:
    inputs: {t: {values: [16777216, 16777217], dtype: int32}}
    params: {boundaries: [16777216], values: [0.8, 0.1]}
  python_step: {call: schedule(7), expect: {shape: [], values: 0.3}}
  config:
    call: ops.stack([schedule.from_config(schedule.get_config())(step) for step in ops.unstack(t)])
  config_keeps_the_name:
    call: schedule.get_config()["name"] == "mine"
    expect: {values: true}
  needs_one_more_value_than_boundaries:
    matrix: {count: [2, 4]}
    call: optimizers.schedules.PiecewiseConstantDecay([3, 7], [0.1] * count)
    expect: {raises: {type: ValueError, match: length of boundaries}}
