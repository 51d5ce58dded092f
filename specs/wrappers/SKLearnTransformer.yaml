title: SKLearnTransformer gives its model's outputs
since: "3.8"
python: estimators.py
needs: sklearn
inputs: {x: {shape: [4, 2]}}
call: keras.wrappers.SKLearnTransformer(linear, fit_kwargs=dict(verbose=0)).fit_transform(x, y)
# One step of gradient descent from zero.
reference: (x @ x.T + 1) @ y.reshape(4, -1) * 0.2 / y.size
modes: [train]
cases:
  one_target:
    inputs: {y: {shape: [4, 1]}}
  several_targets:
    inputs: {y: {shape: [4, 3]}}
