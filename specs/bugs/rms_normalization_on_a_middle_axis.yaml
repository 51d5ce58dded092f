title: RMSNormalization scales along a middle axis that has a size of its own
since: "3.9"
inputs:
  x: {shape: [1, 2, 3]}
layers:
  norm:
    make: layers.RMSNormalization(axis=1, epsilon=0.01)
    build: (1, 2, 3)
    weights: {scale: [2, 3]}
call: norm(x)
reference: x / np.sqrt((x * x).mean(1, keepdims=True) + 0.01) * scale[:, None]
modes: [eager]
