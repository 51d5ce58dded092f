title: Each output meets its own target, loss, metrics and sample weights, by position or by name
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, z: {shape: [5, 1]}}
# The outputs' names are not in alphabetical order.
layers:
  start: keras.Input((2,))
  trunk: layers.Dense(1)(start)
  zeta: layers.Rescaling(2, name="zeta")(trunk)
  alpha: layers.Rescaling(-1, name="alpha")(trunk)
  model:
    make: keras.Model(start, [zeta, alpha])
    weights: &weights {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
define:
  zeta_error: (2 * (x @ kernel + bias) - y)[:, 0]
  alpha_error: (-(x @ kernel + bias) - z)[:, 0]
  zeta_mse: np.mean(zeta_error ** 2)
  alpha_mae: np.abs(alpha_error).mean()
modes: [train_eager, train]
compile: loss=["mse", "mae"], metrics=[["mae"], ["mse"]]
call: model.evaluate(x, [y, z], batch_size=2, return_dict=True, verbose=0)
cases:
  by_position:
    expect: &scored
      logs:
        loss: zeta_mse + alpha_mae
        zeta_loss: zeta_mse
        alpha_loss: alpha_mae
        zeta_mae: np.abs(zeta_error).mean()
        alpha_mse: np.mean(alpha_error ** 2)
        zeta_mse: null
        alpha_mae: null
  by_name:
    compile: &named loss=dict(alpha="mae", zeta="mse"), metrics=dict(alpha="mse", zeta=["mae"])
    call: &named_targets model.evaluate(x, dict(alpha=z, zeta=y), batch_size=2, return_dict=True, verbose=0)
    expect: *scored
  a_dict_of_outputs:
    also: [train_jit]
    layers: &dict_model {model: {make: "keras.Model(start, dict(zeta=zeta, alpha=alpha))", weights: *weights}}
    compile: *named
    call: *named_targets
    expect: *scored
  keys_come_before_layer_names:
    layers: {model: {make: "keras.Model(start, dict(b=zeta, a=alpha))", weights: *weights}}
    compile: loss=dict(b="mse", a="mae"), metrics=dict(b=["mae"])
    call: model.evaluate(x, dict(a=z, b=y), return_dict=True, verbose=0)
    expect: {logs: {b_loss: zeta_mse, a_loss: alpha_mae, b_mae: np.abs(zeta_error).mean(), a_mae: null}}
  nested_outputs:
    layers: {model: {make: "keras.Model(start, dict(pair=[zeta, alpha]))", weights: *weights}}
    compile: loss=dict(pair=["mse", "mae"]), metrics=dict(pair=["mae", "mse"])
    call: model.evaluate(x, dict(pair=[y, z]), return_dict=True, verbose=0)
    expect: {logs: {loss: zeta_mse + alpha_mae, zeta_mae: np.abs(zeta_error).mean(), alpha_mse: np.mean(alpha_error ** 2)}}
  # The documentation orders the metrics, and not the outputs' own losses, so one output has no loss here.
  evaluate_lists_the_metrics_in_the_order_of_compile:
    compile: loss=["mse", None], metrics=[["mse"], ["mae"]]
    call: ops.array(model.evaluate(x, [y, z], verbose=0))
    reference: np.array([zeta_mse, zeta_mse, alpha_mae])
  one_loss_for_all:
    compile: loss="mse"
    expect: {logs: {loss: zeta_mse + np.mean(alpha_error ** 2), zeta_loss: zeta_mse}}
  an_output_without_a_loss:
    compile: loss=[None, "mae"]
    expect: {logs: {loss: alpha_mae, zeta_loss: null}}
  each_epoch_starts_afresh:
    compile: optimizers.SGD(0.0), ["mse", "mae"], metrics=[["mae"], ["mse"]]
    call: model.fit(x, [y, z], validation_data=(x, [y + 1, z]), batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect:
      logs:
        zeta_loss: np.full(2, zeta_mse)
        zeta_mae: np.full(2, np.abs(zeta_error).mean())
        val_zeta_loss: np.full(2, np.mean((zeta_error - 1) ** 2))
        val_alpha_loss: np.full(2, alpha_mae)
  sample_weights_by_position:
    inputs: &two_weights {v: [0.5, 2, 0, 3, 1.5], w: [3, 1, 2, 0.5, 0]}
    compile: &weighted_metrics loss=["mse", "mae"], weighted_metrics=[["mae"], ["mae"]]
    call: model.evaluate(x, [y, z], sample_weight=[v, w], batch_size=2, return_dict=True, verbose=0)
    expect: &weighted
      logs:
        loss: np.mean(v * zeta_error ** 2 + w * np.abs(alpha_error))
        zeta_loss: np.mean(v * zeta_error ** 2)
        zeta_mae: v @ np.abs(zeta_error) / v.sum()
        alpha_mae: w @ np.abs(alpha_error) / w.sum()
  sample_weights_by_name:
    inputs: *two_weights
    compile: &weighted_by_name loss=dict(zeta="mse", alpha="mae"), weighted_metrics=dict(zeta=["mae"], alpha=["mae"])
    call: &named_weights |-
      model.evaluate(x, dict(zeta=y, alpha=z), sample_weight=dict(zeta=v, alpha=w), return_dict=True, verbose=0)
    expect: *weighted
  sample_weights_for_a_dict_of_outputs:
    inputs: *two_weights
    layers: *dict_model
    compile: *weighted_by_name
    call: *named_weights
    expect: *weighted
  one_sample_weight_for_all:
    inputs: {v: [0.5, 2, 0, 3, 1.5]}
    define: {w: v}
    compile: *weighted_metrics
    steps:
      on_batch: {call: "model.test_on_batch(x, [y, z], sample_weight=v, return_dict=True)", expect: *weighted}
      evaluate: {call: "model.evaluate(x, [y, z], sample_weight=v, return_dict=True, verbose=0)", expect: *weighted}
  an_unknown_name_in_the_losses:
    compile: loss=dict(zeta="mse", beta="mae")
    expect: {raises: {type: ValueError, match: beta}}
  an_unknown_name_in_the_metrics:
    compile: loss="mse", metrics=dict(beta=["mae"])
    expect: {raises: {type: ValueError, match: beta}}
  no_class_weight:
    call: "model.fit(x, [y, z], class_weight={0: 2}, verbose=0)"
    expect: {raises: {type: ValueError, match: single output}}
