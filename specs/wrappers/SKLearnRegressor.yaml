title: SKLearnRegressor trains a new model at each fit, unless it starts warm, and works in scikit-learn's pipelines
since: "3.8"
python: estimators.py
needs: sklearn
inputs: {x: {shape: [4, 2]}, y: {shape: [4]}, w: [1, 2, 0, 3]}
params: {warm: False}
layers:
  estimator: keras.wrappers.SKLearnRegressor(linear, warm, model_kwargs=dict(rate=0.2), fit_kwargs=dict(epochs=2, verbose=0))
define:
  start: (np.zeros((2, 1)), np.zeros(1), 0.2)
  run: ref.training.fit(x, y[:, None], *start, batch_size=4, epochs=2)
reference: (x @ run.kernel + run.bias)[:, 0]
modes: [train]
expect: {tolerance: {rtol: 1e-5, atol: 1e-6}}
cases:
  fit:
    call: estimator.fit(x, y).predict(x)
  fit_again:
    matrix: {warm: [true, false]}
    params: {warm: null}
    define: {run: "ref.training.fit(x, y[:, None], *start, batch_size=4, epochs=4 if warm else 2)"}
    call: estimator.fit(x, y).fit(x, y).predict(x)
  cloned:
    call: cloned(estimator).fit(x, y).predict(x)
  arguments_of_fit_come_first:
    define: {run: "ref.training.fit(x, y[:, None], *start, batch_size=4, epochs=1)"}
    call: estimator.fit(x, y, epochs=1).predict(x)
  in_a_pipeline:
    define:
      z: (x - x.mean(0)) / x.std(0)
      scaled: ref.training.fit(z, y[:, None], *start, batch_size=4, epochs=2)
    call: after_scaling(estimator).fit(x, y).predict(x)
    reference: (z @ scaled.kernel + scaled.bias)[:, 0]
  routed_weights:
    define: {run: "ref.training.fit(x, y[:, None], *start, batch_size=4, epochs=2, sample_weight=w)"}
    call: fitted_with_routed_weights(estimator, x, y, w).predict(x)
  not_fitted:
    call: estimator.predict(x)
    expect: {raises: NotFittedError}
