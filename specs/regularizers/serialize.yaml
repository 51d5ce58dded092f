title: regularizers.serialize gives the class and the arguments of a regularizer, from which it can be made again
python: custom.py
inputs:
  x: [3, -4]
params:
  arguments: {l1: 0.5, l2: 2.0}
modes: [eager]
cases:
  names_the_class:
    call: regularizers.serialize(regularizers.L1L2(**arguments))["class_name"] == "L1L2"
    expect: {values: true}
  holds_the_arguments:
    call: regularizers.serialize(regularizers.L1L2(**arguments))["config"] == arguments
    expect: {values: true}
  round_trip:
    call: regularizers.deserialize(regularizers.serialize(regularizers.L1L2(**arguments)))(x)
    expect: {values: 0.5 * 7 + 2 * 25}
  custom_class:
    call: "regularizers.deserialize(regularizers.serialize(Cubes(2)), {'Cubes': Cubes})(x)"
    expect: {values: 2 * (27 - 64)}
