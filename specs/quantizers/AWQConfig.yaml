title: AWQConfig checks its settings, and its config holds them without the data
since: "3.14"
python: quantized.py
params:
  settings: {weight_bits: 4, num_samples: 5, calibration_batch_size: 2, sequence_length: 7, group_size: 16, num_grid_points: 3, apply_clip: false}
modes: [eager]
cases:
  defaults:
    call: "[(c.mode, c.weight_bits, c.num_samples, c.sequence_length, c.group_size, c.num_grid_points, c.apply_clip) for c in [keras.quantizers.AWQConfig(['text'], str)]]"
    reference: ("awq", 4, 128, 512, 128, 20, True)
  settings_survive_its_config:
    layers: {config: "copied(keras.quantizers.AWQConfig(['text'], str, quantization_layer_structure={}, **settings))"}
    call: "[config.get_config()[name] for name in settings] + [config.dataset is None, config.tokenizer is None, config.dtype_policy_string()]"
    reference: (*settings.values(), True, True, "awq/4/16")
  invalid_setting:
    matrix: {setting: [{weight_bits: 8}, {num_samples: 0}, {calibration_batch_size: 0}, {calibration_batch_size: 1.5}, {sequence_length: 0}, {group_size: 0}, {group_size: -2}, {num_grid_points: 0}]}
    call: keras.quantizers.AWQConfig(["text"], str, **setting)
    expect: {raises: {type: ValueError, match: must be|Supported values|only supports 4-bit}}
