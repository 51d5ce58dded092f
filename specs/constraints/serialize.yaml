title: constraints.serialize gives the class and the arguments of a constraint, from which it can be made again
python: custom.py
inputs:
  w: [[3, -4]]
params:
  arguments: {max_value: 2.5, axis: 1}
modes: [eager]
cases:
  names_the_class:
    call: constraints.serialize(constraints.MaxNorm(**arguments))["class_name"] == "MaxNorm"
    expect: {values: true}
  holds_the_arguments:
    call: constraints.serialize(constraints.MaxNorm(**arguments))["config"] == arguments
    expect: {values: true}
  round_trip:
    call: constraints.deserialize(constraints.serialize(constraints.MaxNorm(**arguments)))(w)
    expect: {values: [[1.5, -2]]}
  custom_class:
    call: "constraints.deserialize(constraints.serialize(AtMost(2)), {'AtMost': AtMost})(w)"
    expect: {values: [[2, -4]]}
