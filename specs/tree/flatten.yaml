title: flatten gives the leaves in order, which for a plain dict is that of its sorted keys, and pack_sequence_as undoes it
python: structures.py
modes: [eager]
cases:
  each_container:
    matrix: &kinds {kind: [list, tuple, namedtuple, deque, dict, defaultdict, OrderedDict, tracked list, tracked dict]}
    call: str(keras.tree.flatten([holding(kind, 1, holding(kind, 2, 3)), 4]))
    reference: str([1, 2, 3, 4])
  leaves:
    call: str(keras.tree.flatten([None, "ab", [], {}, (1.5,), {7}]))
    reference: str([None, "ab", 1.5, {7}])
  a_leaf_alone:
    call: str(keras.tree.flatten(None))
    reference: str([None])
  a_tensor_is_a_leaf:
    inputs: {x: [[1, 2], [3, 4]]}
    call: len(keras.tree.flatten([x, keras.Variable(x), keras.Input((2,))]))
    reference: "3"
  paths:
    call: str(keras.tree.flatten_with_path(dict(z=[1, (2,)], a=point(3, None))))
    reference: str([(("a", 0), 3), (("a", 1), None), (("z", 0), 1), (("z", 1, 0), 2)])
  paths_in_the_order_of_flatten:
    matrix: *kinds
    call: str([leaf for path, leaf in keras.tree.flatten_with_path(holding(kind, 1, holding(kind, 2, 3)))])
    reference: str([1, 2, 3])
  packed:
    matrix: *kinds
    call: keras.tree.pack_sequence_as(holding(kind, None, [0, 0]), [1, 2, 3]) == holding(kind, 1, [2, 3])
    expect: {values: true}
  packed_with_another_number_of_leaves:
    matrix: {count: [1, 3]}
    call: keras.tree.pack_sequence_as([0, (0,)], [1] * count)
    expect: {raises: ValueError}
  nested:
    matrix: *kinds
    call: keras.tree.is_nested(holding(kind, 1, 2))
    expect: {values: true}
  not_nested:
    inputs: {x: [1, 2]}
    call: max([keras.tree.is_nested(leaf) for leaf in (x, "ab", None, 1, {1})])
    expect: {values: false}
