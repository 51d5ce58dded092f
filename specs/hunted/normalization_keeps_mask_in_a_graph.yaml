title: Normalization passes its mask on under mixed precision, compiled or not
inputs:
  x: {values: [[[3], [5], [0]]], mask: [[true, true, false]]}
layers:
  normalize: layers.Normalization(mean=1.0, variance=4.0, dtype="mixed_float16")
call: normalize(x)
expect: {values: [[[1], [2], [-0.5]]], mask: [[true, true, false]]}
modes: [eager, jit]
