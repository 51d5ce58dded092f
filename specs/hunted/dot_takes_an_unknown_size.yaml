title: Dot contracts an axis of unknown size with one of known size
inputs:
  a: {values: [[1, 2]], shape: [1, null]}
  b: [[3, 4]]
layers:
  dot: layers.Dot(axes=1)
call: dot([a, b])
expect: {values: [[11]]}
modes: [eager, symbolic]
known:
  - when: {mode: symbolic}
    fails: raises
    because: "`Dot.build` compares the two sizes without checking that both are known."
    cause: dot-layer-refuses-unknown-size
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "ValueError: Incompatible input shapes: axis values None (at axis 1) != 2 (at axis 1). Full input shapes: (1, None), (1, 2)"}
