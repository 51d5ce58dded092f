title: GPTQConfig checks its settings, and its config holds them without the data
since: "3.13"
python: quantized.py
params:
  settings: {weight_bits: 3, num_samples: 5, calibration_batch_size: 2, per_channel: false, sequence_length: 7, hessian_damping: 0.5, group_size: 16, symmetric: true, activation_order: true}
modes: [eager]
cases:
  defaults:
    call: "[(c.mode, c.weight_bits, c.num_samples, c.sequence_length, c.hessian_damping, c.group_size, c.symmetric, c.activation_order) for c in [keras.quantizers.GPTQConfig(['text'], str)]]"
    reference: ("gptq", 4, 128, 512, 0.01, 128, False, False)
  settings_survive_its_config:
    layers: {config: "copied(keras.quantizers.GPTQConfig(['text'], str, quantization_layer_structure={}, **settings))"}
    call: "[config.get_config()[name] for name in settings] + [config.dataset is None, config.tokenizer is None, config.dtype_policy_string()]"
    reference: (*settings.values(), True, True, "gptq/3/16")
  invalid_setting:
    matrix: {setting: [{weight_bits: 5}, {num_samples: 0}, {calibration_batch_size: 0}, {calibration_batch_size: 1.5}, {sequence_length: 0}, {hessian_damping: -0.1}, {hessian_damping: 1.1}, {group_size: 0}, {group_size: -2}]}
    call: keras.quantizers.GPTQConfig(["text"], str, **setting)
    expect: {raises: {type: ValueError, match: must be|Supported values}}
