title: SKLearnClassifier learns classes of any kind, and predicts them by their own names
since: "3.8"
python: estimators.py
needs: sklearn
inputs: {x: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}
layers:
  estimator: keras.wrappers.SKLearnClassifier(linear, model_kwargs=dict(rate=1.0, loss="categorical_crossentropy"), fit_kwargs=dict(verbose=0))
modes: [train]
cases:
  # From zero, one step raises the score of each sample's own class above the others.
  predicted:
    matrix: {names: [[7, -1, 3], [dog, ant, cat]]}
    call: estimator.fit(x, named(names, [0, 1, 2])).predict(x)
    reference: np.array(names)
  classes:
    call: estimator.fit(x, named([7, -1, 3], [0, 1, 2])).classes_
    expect: {values: [-1, 3, 7]}
  refused_targets:
    matrix: {targets: [[1, 1, 1], [0.5, 1.5, 2.25]]}
    call: estimator.fit(x, named(targets, [0, 1, 2]))
    expect: {raises: ValueError}
