title: MultiOptimizer restores an inner optimizer that has a schedule
since: "3.15"
python: reconfiguring.py
inputs: {w0: {shape: [3]}, g: {shape: [3]}}
layers:
  w: keras.Variable(w0, name="w")
  inner: optimizers.SGD(Doubling())
  opt: {make: "optimizers.MultiOptimizer(optimizers.OptimizerMap(inner))", build: "[w]"}
modes: [eager]
cases:
  # The inner optimizer's only variable is its count of steps.
  set_weights:
    steps:
      set: opt.set_weights([variable.numpy() + 2 for variable in opt.variables])
      update: opt.apply([g], [w])
    expect: {state: {w: w0 - 0.4 * g}}
  from_config_takes_custom_objects:
    layers: {opt: {make: "copied(optimizers.MultiOptimizer(optimizers.OptimizerMap(inner)))", build: "[w]"}}
    steps:
      first: opt.apply([g], [w])
      second: opt.apply([g], [w])
    expect: {state: {w: w0 - (0.1 + 0.2) * g}}
