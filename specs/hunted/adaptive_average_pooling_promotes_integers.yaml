title: Adaptive average pooling of bytes gives their means in the layer's dtype
since: "3.13"
inputs:
  x: {values: [[[1], [2], [200], [201]]], dtype: uint8}
layers:
  pool: layers.AdaptiveAveragePooling1D(2)
call: pool(x)
expect: {values: [[[1.5], [200.5]]], dtype: float32}
modes: [eager, symbolic]
