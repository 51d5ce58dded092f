title: initializers.deserialize makes an initializer from the name of its class and its arguments
python: custom.py
params:
  custom: {class_name: Count, config: {start: 3}}
modes: [eager]
cases:
  built_in:
    params:
      saved:
        class_name: Constant
        config: {value: 2.5}
    call: initializers.deserialize(saved)((2,))
    expect: {values: [2.5, 2.5]}
  custom_objects:
    call: "initializers.deserialize(custom, custom_objects={'Count': Count})((2,))"
    expect: {values: [3, 4]}
  unknown_class:
    call: initializers.deserialize(custom)
    expect: {raises: {type: TypeError, match: Count}}
