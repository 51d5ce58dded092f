title: The mapping functions replace each leaf, and keep each container's type
python: structures.py
modes: [eager]
cases:
  each_container:
    matrix: {kind: [list, tuple, namedtuple, deque, dict, defaultdict, OrderedDict]}
    call: 'same(keras.tree.map_structure(lambda a, b: a - b, holding(kind, 5, [7]), holding(kind, 1, [2])), holding(kind, 4, [5]))'
    expect: {values: true}
  dicts_are_matched_by_key:
    call: 'keras.tree.map_structure(lambda a, b: a - b, dict(p=5, q=70), dict(q=20, p=1))'
    reference: (4, 50)
  none_is_a_leaf:
    call: str(keras.tree.map_structure(str, [None, 1]))
    reference: str(["None", "1"])
  none_is_kept:
    call: str(keras.tree.map_structure(str, [None, 1], none_is_leaf=False))
    reference: str([None, "1"])
  none_against_a_value:
    call: keras.tree.map_structure(max, [None, 1], [2, 1], none_is_leaf=False)
    expect: {raises: ValueError}
  structures_that_differ:
    matrix: {other: [[1], [1, [2]], 1, {a: 1, b: 2}]}
    call: 'keras.tree.map_structure(lambda a, b: a, [1, 2], other)'
    expect: {raises: ValueError}
  up_to:
    call: str(keras.tree.map_structure_up_to([None, dict(a=None)], len, [[1, 2], dict(a=(1, 2, 3))]))
    reference: str([2, dict(a=3)])
  up_to_a_deeper_structure:
    call: keras.tree.map_structure_up_to([None, [None]], str, [1, 2])
    expect: {raises: ValueError}
  shapes:
    call: str(keras.tree.map_shape_structure(len, dict(a=(None, 3), b=[(2,), [4, 5, None], ()])))
    reference: str(dict(a=2, b=[1, 3, 0]))
  shape_of_a_tensor:
    inputs: {x: {shape: [2, 3]}}
    call: str(keras.tree.map_shape_structure(len, [x.shape]))
    reference: str([2])
  lists_to_tuples:
    call: str(keras.tree.lists_to_tuples([1, dict(a=[2, [3]]), ([],)]))
    reference: str((1, dict(a=(2, (3,))), ((),)))
  traverse_from_the_top_stops_at_a_result:
    call: 'str(keras.tree.traverse(lambda x: len(x) if isinstance(x, tuple) else None, [(1, (2, 3), 4), [(5,)], 6]))'
    reference: str([3, [1], 6])
  traverse_from_the_bottom:
    call: 'str(keras.tree.traverse(lambda x: max(x) + 10 if isinstance(x, tuple) else None, [(1, (2, 3))], top_down=False))'
    reference: str([23])
  traverse_to_none:
    matrix: {top_down: [true, false]}
    call: 'str(keras.tree.traverse(lambda x: keras.tree.MAP_TO_NONE if x == 2 else None, [1, 2], top_down=top_down))'
    reference: str([1, None])
