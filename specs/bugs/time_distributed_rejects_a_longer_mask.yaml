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
except:
  - when: {mode: symbolic}
    expect: {shape: [2, 3, 1]}
    because: The mask is checked in `call`, and nothing promises a check while the model is built.
