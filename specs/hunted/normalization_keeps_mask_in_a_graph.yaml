title: Normalization passes its mask on under mixed precision, compiled or not
inputs:
  x: {values: [[[3], [5], [0]]], mask: [[true, true, false]]}
layers:
  normalize: layers.Normalization(mean=1.0, variance=4.0, dtype="mixed_float16")
call: normalize(x)
expect: {values: [[[1], [2], [-0.5]]], mask: [[true, true, false]]}
modes: [eager, jit]
known:
  - when: {backend: tensorflow, mode: jit}
    fails: mask
    because: In a TensorFlow graph, `DataLayer.__call__` casts the input before `Layer.__call__` has read its mask, and the new tensor has none.
    cause: data-layer-cast-drops-mask
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [jit], of: "mask: output 0", says: "no mask"}
