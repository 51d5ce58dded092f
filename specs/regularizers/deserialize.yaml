title: regularizers.deserialize makes a regularizer from the name of its class and its arguments
python: custom.py
inputs:
  x: [3, -4]
params:
  custom: {class_name: Cubes, config: {factor: 2}}
modes: [eager]
cases:
  built_in:
    params:
      saved:
        class_name: L1L2
        config: {l1: 0.5, l2: 2.0}
    call: regularizers.deserialize(saved)(x)
    expect: {values: 0.5 * 7 + 2 * 25}
  custom_objects:
    call: "regularizers.deserialize(custom, custom_objects={'Cubes': Cubes})(x)"
    expect: {values: 2 * (27 - 64)}
  unknown_class:
    call: regularizers.deserialize(custom)
    expect: {raises: {type: TypeError, match: Cubes}}
