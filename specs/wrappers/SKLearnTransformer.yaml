title: SKLearnTransformer gives its model's outputs
since: "3.8"
python: estimators.py
needs: sklearn
inputs: {x: {shape: [4, 2]}, y: {shape: [4, 3]}}
define: {kernel: 0.2 / 12 * x.T @ y, bias: 0.2 / 12 * y.sum(0)}
call: keras.wrappers.SKLearnTransformer(linear, fit_kwargs=dict(verbose=0)).fit_transform(x, y)
reference: x @ kernel + bias
modes: [train]
