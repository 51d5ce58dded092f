title: clear_session starts names afresh, and no name scope outlives its block or leaves its thread
python: scopes.py
modes: [eager]
cases:
  names:
    call: (layers.Dense(1).name, keras.utils.clear_session(), layers.Dense(1).name, layers.Dense(1).name)[2:]
    reference: ("dense", "dense_1")
  nested_scopes:
    call: path_within("a", "b")
    reference: '"a/b/v"'
  scope_around_the_call:
    within: keras.name_scope("a")
    call: path_within("b")
    reference: '"a/b/v"'
  cleared_inside_a_scope:
    call: path_after_clearing_inside()
    reference: '"later/v"'
  another_thread:
    call: path_in_another_thread()
    reference: '"own/v"'
  slash_in_a_name:
    call: path_within("a/b")
    expect: {raises: ValueError}
