title: deserialize remakes a layer from its configuration, and finds custom classes by name
python: custom.py
inputs:
  x: [[-2, 1, 5]]
call: remade(x)
modes: [eager]
cases:
  built_in:
    layers:
      remade: "layers.deserialize({'module': 'keras.layers', 'class_name': 'ReLU', 'config': {'max_value': 3}})"
    reference: np.clip(x, 0, 3)
  custom:
    layers:
      remade: "layers.deserialize({'class_name': 'Mine', 'config': {}}, custom_objects={'Mine': Scale})"
    reference: x
  unknown_class:
    layers:
      remade: "layers.deserialize({'class_name': 'Mine', 'config': {}})"
    expect: {raises: {type: TypeError, match: Could not locate class}}
