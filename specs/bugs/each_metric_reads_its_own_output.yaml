title: Metrics given by output name read that output, whatever the alphabetical order
issue: https://github.com/keras-team/keras/issues/22625
inputs: {x: [[1], [3]]}
layers:
  start: keras.Input((1,))
  model: keras.Model(start, [layers.Rescaling(2, name="zeta")(start), layers.Rescaling(5, name="alpha")(start)])
compile: loss=dict(zeta="mse", alpha="mse"), metrics=dict(zeta=["mae"], alpha=["mae"])
call: model.evaluate(x, dict(zeta=x, alpha=-x), return_dict=True, verbose=0)
modes: [train_eager, train]
expect:
  logs: {zeta_mae: np.abs(2 * x - x).mean(), alpha_mae: np.abs(5 * x + x).mean()}
