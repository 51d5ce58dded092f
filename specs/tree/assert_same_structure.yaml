title: assert_same_structure minds the containers' types, and assert_same_paths only their keys
python: structures.py
modes: [eager]
cases:
  same:
    matrix: {kind: [list, tuple, namedtuple, deque, dict, defaultdict, OrderedDict]}
    call: keras.tree.assert_same_structure(holding(kind, 1, [2]), holding(kind, None, ["a"])) is None
    expect: {values: true}
  differs:
    matrix: {check: [assert_same_structure, assert_same_paths], other: [[1], [1, [2]], 1, {a: 1, b: 2}]}
    call: dict(assert_same_structure=keras.tree.assert_same_structure, assert_same_paths=keras.tree.assert_same_paths)[check]([1, 2], other)
    expect: {raises: ValueError}
  other_keys:
    call: keras.tree.assert_same_paths(dict(a=1), dict(b=1))
    expect: {raises: ValueError}
  a_list_is_no_tuple:
    call: keras.tree.assert_same_structure([1, 2], (1, 2))
    expect: {raises: ValueError}
  a_list_has_the_paths_of_a_tuple:
    call: keras.tree.assert_same_paths([1, [2, 3]], (1, point(2, 3))) is None
    expect: {values: true}
