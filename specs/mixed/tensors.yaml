title: A model takes the tensors of any framework, whole, from a generator or from a loader
python: foreign.py
needs: [jax, tensorflow, torch]
inputs: {x: {shape: [5, 2]}}
layers:
  a: keras.Input((2,))
  model:
    make: keras.Sequential([keras.Input((2,), name="x"), layers.Dense(1, use_bias=False)])
    weights: {kernel: {shape: [2, 1]}}
compile: '"sgd", "mse"'
reference: x @ kernel
modes: [train]
cases:
  whole:
    matrix: &frameworks {framework: [jax, tensorflow, torch]}
    call: model.predict(tensor_of(framework, x), batch_size=2, verbose=0)
  from_a_generator:
    matrix: *frameworks
    call: model.predict(((tensor_of(framework, x[n:n + 2]),) for n in (0, 2, 4)), verbose=0)
  loader_of_bare_tensors:
    call: model.predict(loader(x, 2), verbose=0)
  loader_of_dicts:
    layers:
      model: {make: "keras.Model(dict(x=a), layers.Dense(1, use_bias=False)(a))", weights: {kernel: {shape: [2, 1]}}}
    call: model.predict(loader([dict(x=row) for row in x], 2), verbose=0)
  sparse_dataset:
    backends: [jax, tensorflow, torch]
    inputs: {x: [[1, 0], [0, 2], [0, 0], [3, 4], [0, 0]]}
    call: model.predict(sparse_dataset(x, 3), verbose=0)
