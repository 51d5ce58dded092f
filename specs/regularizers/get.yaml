title: regularizers.get makes a regularizer from a name, a config, a class or a function
inputs:
  x: [[3, -4], [0, 2]]
modes: [eager]
cases:
  l1:
    matrix: {name: [l1, L1]}
    call: regularizers.get(name)(x)
    expect: {values: 0.09}
  l2:
    matrix: {name: [l2, L2]}
    call: regularizers.get(name)(x)
    expect: {values: 0.29}
  orthogonal:
    matrix: {name: [orthogonal_regularizer, OrthogonalRegularizer]}
    call: regularizers.get(name)(x)
    expect: {values: 0.008}
  config:
    call: "regularizers.get({'class_name': 'L1L2', 'config': {'l1': 2, 'l2': 3}})(x)"
    expect: {values: 2 * 9 + 3 * 29}
  class: {call: regularizers.get(regularizers.L2)(x), expect: {values: 0.29}}
  instance: {call: regularizers.get(regularizers.L2(2))(x), modes: [eager, jit], expect: {values: 58}}
  function: {call: regularizers.get(ops.max)(x), expect: {values: 3}}
  none: {call: regularizers.get(None) is None, expect: {values: true}}
  unknown:
    matrix: {identifier: [l3, 0.01]}
    call: regularizers.get(identifier)
    expect: {raises: {type: ValueError, match: Could not interpret}}
