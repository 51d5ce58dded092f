title: constraints.deserialize makes a constraint from the name of its class and its arguments
python: custom.py
inputs:
  w: [[3, -4]]
params:
  custom: {class_name: AtMost, config: {limit: 2}}
modes: [eager]
cases:
  built_in:
    params:
      saved:
        class_name: MaxNorm
        config: {max_value: 2.5, axis: 1}
    call: constraints.deserialize(saved)(w)
    expect: {values: [[1.5, -2]]}
  custom_objects:
    call: "constraints.deserialize(custom, custom_objects={'AtMost': AtMost})(w)"
    expect: {values: [[2, -4]]}
  unknown_class:
    call: constraints.deserialize(custom)
    expect: {raises: {type: TypeError, match: AtMost}}
