title: Targets and their weights find their outputs in each form that fit and evaluate take
python: targets.py
inputs: {x: {shape: [5, 1]}, y: {shape: [5, 1]}, z: {shape: [5, 1]}}
layers: {model: "Multiples(2, -1)"}
compile: loss=["mse", "mae"]
define:
  first: (2 * x - y) ** 2
  second: np.abs(-x - z)
modes: [train_eager]
cases:
  outputs_without_names:
    call: model.evaluate(x, [y, z], return_dict=True, verbose=0)
    expect: {logs: {loss: np.mean(first + second)}}
  a_list_of_one_output:
    layers: {model: Multiples(2)}
    compile: loss="mse"
    call: model.evaluate(x, y, return_dict=True, verbose=0)
    expect: {logs: {loss: first.mean()}}
  no_target_for_an_output_without_a_loss:
    compile: loss=[None, "mae"]
    call: model.evaluate(x, [z], return_dict=True, verbose=0)
    expect: {logs: {loss: second.mean()}}
  more_losses_than_outputs:
    compile: loss=["mse", "mae", "mse"]
    call: model.compute_loss(x, [y, z], [y, z])
    expect: {raises: {type: KeyError, match: can't be found}}
  one_column_of_weights_for_all:
    inputs: {w: [[0.5], [2], [0], [3], [1.5]]}
    call: model.evaluate(x, [y, z], sample_weight=w, return_dict=True, verbose=0)
    expect: {logs: {loss: np.mean(w * (first + second))}}
  wider_weights_cannot_be_shared:
    inputs: {w: {shape: [5, 2], range: [0, 1]}}
    call: model.evaluate(x, [y, z], sample_weight=w, verbose=0)
    expect: {raises: {type: ValueError, match: one scalar score per sample}}
  # The documentation is silent on repeated names. Users rely on each metric having an entry of its own.
  repeated_names_of_weighted_metrics:
    layers: &identity {model: "keras.Sequential([layers.Identity()])"}
    compile: |-
      loss="mse", weighted_metrics=[kind(name="m") for kind in (metrics.MeanAbsoluteError, metrics.MeanSquaredError, metrics.RootMeanSquaredError, metrics.LogCoshError)]
    call: model.evaluate(x, y, return_dict=True, verbose=0)
    expect:
      logs:
        m: np.abs(x - y).mean()
        weighted_m: np.mean((x - y) ** 2)
        weighted_m_1: np.mean((x - y) ** 2) ** 0.5
        weighted_m_2: np.log(np.cosh(x - y)).mean()
  a_column_of_numbers_for_two_classes:
    inputs: {x: [[0.7, 0.3], [0.2, 0.8], [0.4, 0.6], [0.1, 0.9]], y: [[0], [1], [0], [1]]}
    layers: *identity
    compile: loss="ce", metrics=["accuracy"]
    call: model.evaluate(x, y, return_dict=True, verbose=0)
    expect: {logs: {loss: "-np.log([0.7, 0.8, 0.4, 0.9]).mean()", accuracy: 0.75}}
  class_weight_for_two_one_hot_classes:
    matrix: &kinds {kind: [PyDataset, tf.data]}
    inputs: {y: [[1, 0], [0, 1], [0, 1], [1, 0], [0, 1]]}
    layers: {model: "keras.Sequential([keras.Input((1,)), layers.Dense(2, kernel_initializer='ones')])"}
    compile: &still optimizers.SGD(0.0), "mse"
    call: "model.fit(batches(kind, x, y, batch_size=5), class_weight={0: 0.5, 1: 3}, shuffle=False, verbose=0)"
    expect: {logs: {loss: "np.array([np.mean(y @ [0.5, 3] * np.mean((x - y) ** 2, 1))])"}}
  # The documentation is silent on this too.
  a_class_that_is_left_out_weighs_1:
    matrix: *kinds
    inputs: {y: [[0], [1], [2], [3], [4]]}
    layers: {model: "keras.Sequential([keras.Input((1,)), layers.Dense(1, kernel_initializer='ones')])"}
    compile: *still
    call: "model.fit(batches(kind, x, y, batch_size=5), class_weight={0: 0.5, 2: 3}, shuffle=False, verbose=0)"
    expect: {logs: {loss: "np.array([0.5, 1, 3, 1, 1]) @ (x - y) ** 2 / 5"}}
