title: CosineDecay warms up in a straight line, falls along half a cosine to alpha times its peak, and stays there
inputs:
  t: {values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 30], dtype: int32}
params: {first: 0.2, peak: 0.8, warmup: 3, period: 5, alpha: 0.1}
layers:
  schedule: >-
    optimizers.schedules.CosineDecay(
    first, decay_steps=period, alpha=alpha, warmup_target=peak, warmup_steps=warmup, name="mine")
define:
  # The warmup starts at the initial rate, as the documentation's text says. Its formula leaves that term out.
  rising: first + (peak - first) * t / max(warmup, 1)
  height: np.cos(np.pi / 2 * np.clip((t - warmup) / period, 0, 1)) ** 2
call: ops.stack([schedule(step) for step in ops.unstack(t)])
reference: np.where(t < warmup, rising, peak * (alpha + (1 - alpha) * height))
modes: [eager]
cases:
  warmup: {expect: {dtype: float32}}
  compiled:
    inputs: {t: {values: [2, 4, 9], dtype: int32}}
    modes: [jit]
  one_step: {params: {warmup: 1, period: 1}}
  defaults:
    params: {warmup: 0, alpha: 0}
    layers: {schedule: "optimizers.schedules.CosineDecay(peak, period)"}
  no_target_skips_the_warmup:
    params: {warmup: 0}
    layers: {schedule: "optimizers.schedules.CosineDecay(peak, period, alpha, warmup_steps=3)"}
  no_warmup_steps_start_at_the_target:
    params: {warmup: 0}
    layers: {schedule: "optimizers.schedules.CosineDecay(first, period, alpha, warmup_target=peak)"}
  warmup_from_zero: {params: {first: 0.0}}
  # The documentation's example of a warmup starts from the integer 0.
  warmup_from_the_integer_zero:
    params: {first: 0}
    expect: {dtype: float32}
  python_step: {call: schedule(1), expect: {shape: [], values: 0.4}}
  config:
    call: ops.stack([schedule.from_config(schedule.get_config())(step) for step in ops.unstack(t)])
  config_keeps_the_name:
    call: schedule.get_config()["name"] == "mine"
    expect: {values: true}
  decay_steps_must_be_positive:
    matrix: {steps: [0, -1]}
    call: optimizers.schedules.CosineDecay(0.8, steps)
    expect: {raises: {type: ValueError, match: decay_steps}}
