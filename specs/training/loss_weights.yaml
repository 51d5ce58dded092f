title: loss_weights scales each output's share of the total loss, and not the loss that is logged for that output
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
call: model.evaluate(x, [y, z], batch_size=2, return_dict=True, verbose=0)
cases:
  gradient:
    compile: optimizers.SGD(0.1), ["mse", "mse"], loss_weights=[0.25, 3]
    define:
      run: |-
        ref.training.descend(lambda rows, k, b: np.mean(0.25 * (2 * (x @ k + b) - y) ** 2 + 3 * (x @ k + b + z) ** 2), [kernel, bias], [0, 1], 0.1)
    call: model.fit(x, [y, z], epochs=2, verbose=0)
    expect: {logs: {loss: run.losses}, state: {model: run.weights}}
  by_position:
    compile: loss=["mse", "mae"], loss_weights=[0.25, 3]
    expect: &weighted {logs: {loss: 0.25 * zeta_mse + 3 * alpha_mae, zeta_loss: zeta_mse, alpha_loss: alpha_mae}}
  by_name:
    compile: loss=dict(alpha="mae", zeta="mse"), loss_weights=dict(alpha=3, zeta=0.25)
    expect: *weighted
  by_name_for_a_dict_of_outputs:
    layers: {model: {make: "keras.Model(start, dict(zeta=zeta, alpha=alpha))", weights: *weights}}
    compile: loss=dict(zeta="mse", alpha="mae"), loss_weights=dict(alpha=3, zeta=0.25)
    call: model.evaluate(x, dict(zeta=y, alpha=z), batch_size=2, return_dict=True, verbose=0)
    expect: *weighted
  by_name_with_losses_by_position:
    compile: loss=["mse", "mae"], loss_weights=dict(zeta=0.25, alpha=3)
    expect: *weighted
  by_position_with_losses_by_name:
    compile: loss=dict(zeta="mse", alpha="mae"), loss_weights=[0.25, 3]
    expect: *weighted
  with_one_loss_for_all_outputs:
    compile: loss="mse", loss_weights=[0.25, 3]
    expect: {logs: {loss: 0.25 * zeta_mse + 3 * np.mean(alpha_error ** 2)}}
  zero:
    compile: loss=["mse", "mae"], loss_weights=[0, 3]
    expect: {logs: {loss: 3 * alpha_mae, zeta_loss: zeta_mse}}
  needs_one_for_each_loss:
    compile: loss=["mse", "mae"], loss_weights=[1, 2, 3]
    expect: {raises: {type: ValueError, match: loss_weights}}
