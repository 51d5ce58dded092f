title: A subclass of Regularizer adds its penalty to a layer's losses
python: custom.py
inputs:
  x: {shape: [4, 2], range: [0, 1]}
modes: [eager]
laws:
  from_config: A subclass must write get_config itself.
cases:
  on_a_weight:
    layers:
      dense: {make: "layers.Dense(3, kernel_regularizer=Cubes(0.3))", weights: {kernel: {shape: [2, 3]}}}
    call: (dense(x), dense.losses)[1]
    reference: 0.3 * (kernel**3).sum()
    modes: [eager, jit]
  on_the_output_for_each_sample:
    layers:
      dense: {make: "layers.Dense(3, activity_regularizer=Cubes(0.3))", weights: {kernel: {shape: [2, 3]}}}
    call: (dense(x), dense.losses)[1]
    reference: 0.3 * ((x @ kernel) ** 3).sum() / 4
  from_config:
    call: "Cubes.from_config({'factor': 0.3})(x)"
    reference: 0.3 * (x**3).sum()
  base_class_has_no_penalty:
    call: ops.convert_to_tensor(regularizers.Regularizer()(x))
    expect: {values: 0}
  get_config_is_abstract:
    call: regularizers.Regularizer().get_config()
    expect: {raises: NotImplementedError}
