title: A summary counts each weight once, and shows the layers and shapes that it is asked for
python: summaries.py
modes: [eager]
cases:
  counts:
    matrix: {kind: [sequential, functional, nested, subclassed, shared, dict, list], more: [true, false]}
    call: counts(summary(made(kind), expand_nested=more, show_trainable=more))
    reference: (21, 15, 6)
  count_params:
    matrix: {kind: [nested, subclassed, shared]}
    call: made(kind).count_params()
    reference: "21"
  shapes_of_several_outputs:
    matrix: {kind: [dict, list]}
    call: '[shape in summary(made(kind)) for shape in ("(None, 3)", "(None, 1)")]'
    reference: (True, True)
  inner_layers:
    matrix: {expand: [true, false]}
    call: '"first" in summary(made("nested"), expand_nested=expand)'
    reference: expand
  range_of_layers:
    call: '[name in summary(made("sequential"), layer_range=["first", "first"]) for name in ("first", "batch_norm")]'
    reference: (True, False)
  unknown_range:
    matrix: {names: [[first], [first, absent], [1, 2]]}
    call: summary(made("sequential"), layer_range=names)
    expect: {raises: ValueError}
  not_built:
    call: counts(summary(keras.Sequential([layers.Dense(1)])))
    reference: (0, 0, 0)
