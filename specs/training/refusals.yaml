title: Training refuses data and arguments that it cannot use, and says which
inputs:
  x: {shape: [4, 2]}
  y: [[0], [1], [1], [0]]
layers: {model: {make: "keras.Sequential([keras.Input((2,)), layers.Dense(1)])", weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}}}
compile: '"sgd", "mse"'
modes: [train_eager]
cases:
  class_weight_is_no_mapping:
    call: model.fit(x, y, class_weight=[1.0, 2.0], verbose=0)
    expect: {raises: {type: ValueError, match: class_weight}}
  class_weight_key_is_no_class:
    call: 'model.fit(x, y, class_weight={"cat": 1.0}, verbose=0)'
    expect: {raises: {type: ValueError, match: class_weight}}
  validation_freq_is_text:
    call: model.fit(x, y, validation_data=(x, y), validation_freq="often", verbose=0)
    expect: {raises: {type: ValueError, match: validation_freq}}
  validation_data_of_four:
    call: model.fit(x, y, validation_data=(x, y, y, y), verbose=0)
    expect: {raises: {type: ValueError, match: "(?i)format"}}
  empty_generator:
    call: model.evaluate((batch for batch in []), verbose=0)
    expect: {raises: {type: ValueError, match: generator}}
  generator_of_scalars:
    call: model.predict(((x[0, 0],) for step in range(2)), verbose=0)
    expect: {raises: {type: ValueError, match: "rank|(?i:shape)"}}
  inputs_differ_in_length:
    call: model.predict([x, x[:2]], verbose=0)
    expect: {raises: {type: ValueError, match: cardinality}}
  targets_differ_in_length:
    call: model.evaluate(x, y[:2], verbose=0)
    expect: {raises: {type: ValueError, match: cardinality}}
  metric_is_none:
    call: (model.compile("sgd", "mse", metrics=[None]), model.evaluate(x, y, verbose=0))
    expect: {raises: {type: ValueError, match: metric}}
  weighted_metrics_is_text:
    call: model.compile("sgd", "mse", weighted_metrics="mae")
    expect: {raises: {type: ValueError, match: weighted_metrics}}
  loss_weights_is_text:
    call: model.compile("sgd", "mse", loss_weights="heavy")
    expect: {raises: {type: ValueError, match: loss_weights}}
  unknown_optimizer:
    call: model.compile("fastest", "mse")
    expect: {raises: {type: ValueError, match: optimizer}}
  unknown_loss:
    call: (model.compile("sgd", "smallest"), model.evaluate(x, y, verbose=0))
    expect: {raises: {type: ValueError, match: loss}}
  unknown_metric:
    call: (model.compile("sgd", "mse", metrics=["best"]), model.evaluate(x, y, verbose=0))
    expect: {raises: {type: ValueError, match: metric}}
  targets_of_another_structure:
    call: model.evaluate(x, [y, y], verbose=0)
    expect: {raises: {type: ValueError, match: structure}}
