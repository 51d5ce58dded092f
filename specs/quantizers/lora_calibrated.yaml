title: GPTQ and AWQ quantize a kernel together with its LoRA update, and take no new one
since: "3.16"
python: quantized.py
inputs:
  x: {shape: [24, 6], range: [-0.5, 1]}
  w: {shape: [6, 5]}
  down: {shape: [6, 2]}
  up: {shape: [2, 5]}
matrix: {method: [gptq, awq]}
params:
  options: {gptq: {}, awq: {apply_clip: false, num_grid_points: 4}}
layers:
  kind: dict(gptq=keras.quantizers.GPTQConfig, awq=keras.quantizers.AWQConfig)[method]
  dense: calibrated(with_lora(built(layers.Dense(5, use_bias=False), x, [w]), down, up), x, kind, **options[method])
reference: x @ (ref.quantization.gptq(w + down @ up, x) if method == "gptq" else ref.quantization.awq(w + down @ up, x, num_grid_points=4)[0])
modes: [eager]
cases:
  update_before_calibration:
    call: dense(x)
  saved:
    call: reloaded(dense, x)(x)
  # Their forward pass has no term for an update.
  update_after_calibration:
    layers: {dense: "calibrated(built(layers.Dense(5, use_bias=False), x, [w]), x, kind, **options[method])"}
    call: dense.enable_lora(2)
    expect: {raises: {type: NotImplementedError, match: lora is not currently supported}}
