title: Adaptive pooling to a single pixel works in a graph
since: "3.13"
inputs:
  x: [[[[1], [4]], [[3], [2]]]]
layers:
  pool: layers.AdaptiveMaxPooling2D(1)
call: pool(x)
expect: {values: [[[[4]]]]}
modes: [eager, jit, predict]
