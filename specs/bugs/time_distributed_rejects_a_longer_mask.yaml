title: TimeDistributed rejects a mask that has more steps than its input
issue: https://github.com/keras-team/keras/issues/22037
inputs:
  x: {shape: [2, 3, 2]}
  keep: [[true, true, false, false], [true, true, true, false]]
layers:
  each: layers.TimeDistributed(layers.Dense(1))
call: each(x, mask=keep)
modes: [eager, symbolic, jit, predict]
expect: {raises: {type: ValueError, match: incompatible with the input}}
known:
  - when: {mode: symbolic}
    fails: raises
    match: nothing was raised
    because: The mask is checked only in `TimeDistributed.call`. A symbolic call runs `compute_output_shape` in its place, which never sees the mask.
    cause: symbolic-time-distributed-skips-mask-check
    severity: minor
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape [2, 3, 1]"}
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 [2, 3, 1]"}
