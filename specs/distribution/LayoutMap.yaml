title: A LayoutMap finds a layout by its exact key, or else by the one pattern that matches the whole path
python: layouts.py
modes: [eager]
layers:
  mesh: grid(2, 2)
  layouts: "layout_map(mesh, {'.*dense.*kernel': (None, 'model'), '.*bias': ('model',), 'last/bias': (None,), 'last/.*': ('batch',)})"
cases:
  a_pattern:
    call: ops.array([layouts["net/dense_1/kernel"].axes == (None, "model"), layouts["net/dense_1/bias"].axes == ("model",)])
    expect: {values: [true, true]}
  an_exact_key_wins:
    call: ops.array(layouts["last/bias"].axes == (None,))
    expect: {values: true}
  no_match:
    call: ops.array([layouts["net/conv/kernel"] is None, layouts.get("net/dense/kernel_scale") is None])
    expect: {values: [true, true]}
  it_gives_its_mesh_to_a_layout:
    call: |-
      ops.array([layouts["a/bias"].device_mesh is mesh, layout_map(mesh, {"a": keras.distribution.TensorLayout(["model"])})["a"].device_mesh is mesh])
    expect: {values: [true, true]}
  like_a_dict:
    call: ops.array([len(layouts) == 4, list(layouts)[1] == ".*bias", ".*bias" in layouts, len(keras.distribution.LayoutMap(mesh)) == 0])
    expect: {values: [true, true, true, true]}
  a_path_that_it_lacks_is_not_in_it:
    call: ops.array("net/conv/kernel" in layouts)
    expect: {values: false}
  a_list_of_axes:
    call: "ops.array(layout_map(mesh, {'a': [None, 'model']})['a'].axes == (None, 'model'))"
    expect: {values: true}
  two_patterns_match:
    call: layouts["last/dense/kernel"]
    expect: {raises: {type: ValueError, match: matches multiple}}
  a_key_twice:
    call: "layout_map(mesh, {'a': ('model',)}, {'a': (None,)})"
    expect: {raises: {type: ValueError, match: already exist}}
  not_a_layout:
    call: "layout_map(mesh, {'a': 3})"
    expect: {raises: {type: ValueError, match: should be a TensorLayout}}
