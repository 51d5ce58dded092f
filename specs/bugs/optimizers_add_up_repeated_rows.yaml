title: An optimizer adds up the slices of a row that occurs twice in a sparse gradient, before it clips or squares them
python: optimizers_add_up_repeated_rows.py
backends: tensorflow
inputs:
  w0: [[1, 2, 3], [4, 5, 6]]
  slices: [[1, 2, -3], [2, -1, 5]]
params: {algorithm: SGD, options: {}}
layers:
  w: keras.Variable(w0, name="w")
  opt: {make: "optimizers.get(dict(class_name=algorithm, config=dict(learning_rate=0.5, **options)))", build: "[w]"}
define:
  after: ref.optimizers.run(algorithm, dict(w=w0), [[np.outer([0, 1], slices.sum(0))]], learning_rate=0.5, **options)
steps:
  update:
    call: opt.apply([twice(slices)], [w])
    expect: {state: {w: "after[0].w", opt: "after[0].slots"}}
modes: [eager]
cases:
  algorithms:
    matrix: {algorithm: [Adadelta, Adafactor, Adamax, AdamW, Ftrl, Lamb, Nadam, RMSprop]}
  clipping:
    matrix: {options: [{clipnorm: 1.0}, {global_clipnorm: 1.0}, {clipvalue: 1.5}]}
