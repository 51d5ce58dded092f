title: A model wires nested, named and optional inputs to its layers, and its copies do the same
python: graphs.py
inputs:
  a: [[1], [2]]
  b: [[10], [20]]
modes: [eager]
cases:
  inputs_in_a_dict:
    matrix: &copies {how: [original, from_config, json, clone]}
    call: 'copied(wired(keras.Model, dict(z="z", y="y"), lambda i: times(3)(i["z"]) - i["y"]), how)(dict(y=b, z=a))'
    reference: 3 * a - b
  nested_inputs:
    matrix: *copies
    call: 'copied(wired(keras.Model, dict(z=["p", "q"], y="y"), lambda i: i["z"][0] - 2 * i["z"][1] + 5 * i["y"]), how)(dict(z=[a, b], y=a))'
    reference: 6 * a - 2 * b
  dict_for_a_list_of_named_inputs:
    matrix: *copies
    call: 'copied(wired(keras.Model, ["z", "y"], lambda i: i[0] - i[1]), how)(dict(y=b, z=a))'
    reference: a - b
  dict_with_a_key_to_spare:
    call: 'wired(keras.Model, dict(y="y", z="z"), lambda i: i["z"] - i["y"])(dict(spare=5 * a, y=b, z=a))'
    reference: a - b
  nested_dict_with_a_key_to_spare:
    call: 'wired(keras.Model, dict(n=dict(y="y", z="z")), lambda i: i["n"]["z"] - i["n"]["y"])(dict(n=dict(spare=5 * a, y=b, z=a)))'
    reference: a - b
  list_of_one_input:
    matrix: *copies
    call: 'copied(wired(keras.Model, ["p"], lambda i: times(3)(i[0])), how)(a)'
    reference: 3 * a
  outputs_in_a_dict:
    matrix: *copies
    call: 'copied(wired(keras.Model, "p", lambda i: dict(z=times(2)(i), y=times(3)(i))), how)(a)'
    reference: (3 * a, 2 * a)
  optional_input:
    matrix: {how: [original, from_config, json], given: [true, false]}
    call: 'copied(wired(keras.Model, ["p", "q?"], lambda i: AddIfGiven()(*i)), how)([a, b if given else None])'
    reference: a + b * given
  optional_input_of_a_clone:
    call: 'keras.models.clone_model(wired(keras.Model, ["p", "q?"], lambda i: AddIfGiven()(*i)))([a, None])'
    reference: a
  optional_input_in_a_dict:
    call: 'wired(keras.Model, dict(p="p", q="q?"), lambda i: AddIfGiven()(i["p"], i["q"]))(dict(p=a, q=None))'
    reference: a
  optional_input_in_predict:
    call: 'wired(keras.Model, ["p", "q?"], lambda i: AddIfGiven()(*i)).predict([a, None], verbose=0)'
    reference: a
  shared_layer:
    matrix: *copies
    call: 'len(copied(wired(keras.Model, "p", lambda i: (lambda f: f(f(i)))(times(3))), how).weights)'
    expect: {values: 1}
  shared_inner_model:
    matrix: *copies
    call: 'copied(wired(keras.Model, "p", lambda i: (lambda f: f(f(i)))(wired(keras.Model, "q", times(3)))), how)(a)'
    reference: 9 * a
  functional_subclass:
    matrix: *copies
    call: isinstance(copied(wired(Forwarding, "p", times(3)), how), Forwarding)
    expect: {values: true}
  starts_in_the_middle_of_another:
    call: '(lambda m: keras.Model(m.layers[1].output, m.output))(wired(keras.Model, "p", lambda i: times(3)(times(2)(i))))(a)'
    reference: 3 * a
  last_axis_of_one_may_be_left_out:
    call: wired(keras.Model, "p", times(3))(a[:, 0])
    reference: 3 * a
  output_shape_of_named_inputs:
    call: 'wired(keras.Model, dict(z="z", y="y"), lambda i: layers.Concatenate()([i["z"], i["y"]])).compute_output_shape(dict(z=(5, 1), y=(5, 1)))'
    expect: {outputs: [{values: 5}, {values: 2}]}
  sequential:
    matrix: {how: [original, from_config, json, clone], shaped: [true, false]}
    call: copied(keras.Sequential([keras.Input((1,))] * shaped + [times(2), keras.Sequential([times(3)])]), how)(a)
    reference: 6 * a
  frozen_sequential:
    matrix: *copies
    call: copied(keras.Sequential([keras.Input((1,)), times(2)], trainable=False), how).trainable
    expect: {values: false}
  frozen_sequential_has_nothing_to_train:
    call: '(lambda m: len(m.trainable_weights) + len(m.trainable_variables))(keras.Sequential([keras.Input((1,)), times(2)], trainable=False))'
    expect: {values: 0}
  pop:
    call: after(keras.Sequential([keras.Input((1,)), times(2), times(3)]), "pop")(a)
    reference: 2 * a
  pop_of_the_only_layer:
    call: after(after(keras.Sequential([times(2)]), "pop"), "add", times(3))(a)
    reference: 3 * a
  add_after_building:
    call: after(keras.Sequential([keras.Input((1,)), times(2)]), "add", times(3))(a)
    reference: 6 * a
  clone_reaches_every_level_of_a_sequential:
    call: keras.models.clone_model(keras.Sequential([keras.Input((1,)), keras.Sequential([keras.Sequential([times(3)])])]), clone_function=doubled, recursive=True)(a)
    reference: 2 * a
  clone_reaches_every_level_of_a_functional_model:
    call: keras.models.clone_model(wired(keras.Model, "p", wired(keras.Model, "q", wired(keras.Model, "r", times(3)))), clone_function=doubled, recursive=True)(a)
    reference: 2 * a
  clone_with_another_call:
    call: 'keras.models.clone_model(wired(keras.Model, "p", times(3)), call_function=lambda layer, *i: -layer(*i))(a)'
    reference: -3 * a
  clone_on_other_inputs:
    call: keras.models.clone_model(keras.Sequential([keras.Input((1,)), times(3)]), input_tensors=keras.Input((2,)))(ops.hstack([a, b]))
    reference: 3 * (a + b)
  state_tree:
    call: with_twice_the_weights(keras.Sequential([keras.Input((1,)), times(2), times(3)]))(a)
    reference: 24 * a
  training_reaches_every_level:
    matrix: {training: [true, false]}
    call: wired(keras.Model, "p", keras.Sequential([InOrder(MoreInTraining())]))(a, training=training)
    reference: a * (10 if training else 1)
  default_of_one_layer_does_not_reach_the_next:
    call: keras.Sequential([InOrder(TrainsByDefault(), MoreInTraining())])(a)
    reference: 3 * a
  training_reaches_a_stateless_call:
    call: after(keras.Sequential([InOrder(MoreInTraining())]), "build", (None, 1)).stateless_call([], [], a, training=True)[0]
    reference: 10 * a
  argument_named_like_a_mask_has_a_shape:
    call: AddsItsMask()(a, padding_mask=b)
    reference: a + b
