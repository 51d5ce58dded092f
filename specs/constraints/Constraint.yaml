title: A subclass of Constraint projects a weight after each update, and not before
python: custom.py
inputs:
  x: [[1, -2, 0.25]]
modes: [eager]
cases:
  after_an_update:
    inputs: {g: [[0.75], [-3], [-0.125]]}
    layers:
      dense:
        make: layers.Dense(1, use_bias=False, kernel_constraint=AtMost(0.5))
        weights: {kernel: [[1], [-2], [0.25]]}
    steps:
      forward: {call: dense(x), reference: x @ kernel}
      update:
        call: optimizers.SGD(1.0).apply([g], dense.weights)
        expect: {state: {dense: {kernel: "np.minimum(kernel - g, 0.5)"}}}
  from_config:
    call: "AtMost.from_config({'limit': 0.5})(x)"
    reference: np.minimum(x, 0.5)
    modes: [eager, jit]
  base_class_changes_nothing: {call: constraints.Constraint()(x), reference: x}
  config_is_empty:
    call: constraints.Constraint().get_config() == {}
    expect: {values: true}
