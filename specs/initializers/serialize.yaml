title: initializers.serialize gives the class and the arguments of an initializer, from which it can be made again
python: custom.py
params:
  arguments: {value: 2.5}
modes: [eager]
cases:
  names_the_class:
    call: initializers.serialize(initializers.Constant(**arguments))["class_name"] == "Constant"
    expect: {values: true}
  holds_the_arguments:
    call: initializers.serialize(initializers.Constant(**arguments))["config"] == arguments
    expect: {values: true}
  round_trip:
    call: initializers.deserialize(initializers.serialize(initializers.Constant(**arguments)))((2,))
    expect: {values: [2.5, 2.5]}
  custom_class:
    call: "initializers.deserialize(initializers.serialize(Count(3)), {'Count': Count})((2,))"
    expect: {values: [3, 4]}
