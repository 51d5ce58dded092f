title: RMSNormalization exports to ONNX with an unknown batch size
since: "3.9"
inputs:
  x: {shape: [null, 3, 4]}
layers:
  norm: layers.RMSNormalization(epsilon=0.01)
call: norm(x)
reference: x / np.sqrt((x * x).mean(-1, keepdims=True) + 0.01)
backends: torch
modes: [export_onnx]
