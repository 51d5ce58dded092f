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
    known:
      - fails: raises
        match: does not implement `encode`
        because: The layer keeps its LoRA factors, though the update is already in its codes. Saving then tries to merge them, which these modes cannot do.
        cause: calibration-leaves-lora-enabled
        severity: serious
        owner: keras
  # Their forward pass has no term for an update.
  update_after_calibration:
    layers: {dense: "calibrated(built(layers.Dense(5, use_bias=False), x, [w]), x, kind, **options[method])"}
    call: dense.enable_lora(2)
    expect: {raises: {type: NotImplementedError, match: lora is not currently supported}}
    known:
      - when: {method: awq}
        fails: raises
        match: no attribute '_kernel'
        because: Only GPTQ is refused. With AWQ, `enable_lora` adds its factors, and then fails on the float kernel that is gone.
        cause: awq-does-not-refuse-lora
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "saved[method=awq]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "raises", says: "NotImplementedError: Quantization mode 'awq' does not implement `encode`."}
  - {case: "saved[method=gptq]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "raises", says: "NotImplementedError: Quantization mode 'gptq' does not implement `encode`."}
  - {case: "update_after_calibration[method=awq]", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "raises", says: "AttributeError: 'Dense' object has no attribute '_kernel'"}
