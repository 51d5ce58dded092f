title: squeeze removes a named axis of size 1, which a symbolic call must know to be 1
inputs:
  x: {values: [[1, 2, 3]], shape: [null, 3]}
call: ops.squeeze(x, axis=0)
expect: {values: [1, 2, 3], shape: [3]}
modes: [eager, symbolic]
except:
  - when: {mode: symbolic}
    expect: {raises: {type: ValueError, match: Cannot squeeze axis 0}}
    because: Keras's own test of squeeze requires that an unknown size be refused.
