title: constraints.get makes a constraint from a name, a config, a class or a function
inputs:
  w: [3, -4]
modes: [eager]
cases:
  max_norm:
    matrix: {name: [max_norm, MaxNorm]}
    call: constraints.get(name)(w)
    expect: {values: [1.2, -1.6]}
  min_max_norm:
    matrix: {name: [min_max_norm, MinMaxNorm]}
    call: constraints.get(name)(w), constraints.get(name)(w / 10)
    reference: w / 5, w / 10
  non_neg:
    matrix: {name: [non_neg, NonNeg]}
    call: constraints.get(name)(w)
    expect: {values: [3, 0]}
  unit_norm:
    matrix: {name: [unit_norm, UnitNorm]}
    call: constraints.get(name)(w / 10)
    expect: {values: [0.6, -0.8]}
  config:
    call: "constraints.get({'class_name': 'MaxNorm', 'config': {'max_value': 2.5}})(w)"
    expect: {values: [1.5, -2]}
  class: {call: constraints.get(constraints.NonNeg)(w), expect: {values: [3, 0]}}
  instance: {call: constraints.get(constraints.MaxNorm(2.5))(w), modes: [eager, jit], expect: {values: [1.5, -2]}}
  function: {call: constraints.get(ops.abs)(w), expect: {values: [3, 4]}}
  none: {call: constraints.get(None) is None, expect: {values: true}}
  unknown:
    matrix: {identifier: [non_pos, 2]}
    call: constraints.get(identifier)
    expect: {raises: {type: ValueError, match: Could not interpret}}
