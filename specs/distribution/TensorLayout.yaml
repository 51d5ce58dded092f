title: A TensorLayout names an axis of its mesh, or none, for each axis of a tensor
python: layouts.py
modes: [eager]
layers:
  mesh: grid(2, 2)
cases:
  axes_and_mesh:
    layers: {layout: "keras.distribution.TensorLayout([None, 'model'], mesh)"}
    call: ops.array([layout.axes == (None, "model"), layout.device_mesh is mesh])
    expect: {values: [true, true]}
  the_mesh_can_come_later:
    call: |-
      (lambda layout: ops.array([layout.device_mesh is None, setattr(layout, "device_mesh", mesh) or layout.device_mesh is mesh]))(keras.distribution.TensorLayout(["model", None]))
    expect: {values: [true, true]}
  the_mesh_cannot_change:
    call: setattr(keras.distribution.TensorLayout(["model"], mesh), "device_mesh", grid(1, 2))
    expect: {raises: {type: ValueError, match: Cannot override}}
  an_unknown_axis:
    call: keras.distribution.TensorLayout(["data"], mesh)
    expect: {raises: {type: ValueError, match: Invalid axis names}}
  an_axis_that_a_later_mesh_lacks:
    call: setattr(keras.distribution.TensorLayout(["data"]), "device_mesh", mesh)
    expect: {raises: {type: ValueError, match: Invalid axis names}}
