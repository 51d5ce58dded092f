title: A model refuses a broken graph or config, and inputs that do not match its own
python: calls.py
modes: [eager]
cases:
  input_that_is_no_tensor:
    call: keras.Model([keras.Input((2,)), 3], keras.Input((2,)))
    expect: {raises: {type: ValueError, match: KerasTensors}}
  output_that_is_no_tensor:
    call: keras.Model(keras.Input((2,)), "a")
    expect: {raises: {type: ValueError, match: KerasTensors}}
  output_of_another_input:
    call: keras.Model(keras.Input((2,)), layers.Dense(2)(keras.Input((2,))))(ops.ones((1, 2)))
    expect: {raises: {type: ValueError, match: '(?i)connected'}}
  two_layers_with_one_name:
    call: '(lambda i: keras.Model(i, layers.ReLU(name="twin")(layers.ReLU(name="twin")(i))))(keras.Input((2,)))'
    expect: {raises: {type: ValueError, match: unique}}
  missing_key:
    call: chain(keras.Model, "a", "b")(dict(a=ops.ones((1, 2))))
    expect: {raises: {type: ValueError, match: '(?i)missing'}}
  one_tensor_for_two_keys:
    call: chain(keras.Model, "a", "b")(ops.ones((1, 2)))
    expect: {raises: {type: ValueError, match: keys}}
  too_many_inputs:
    call: chain(keras.Model, "a", "b")([ops.ones((1, 2))] * 3)
    expect: {raises: {type: ValueError, match: 3 input}}
  list_for_unsorted_keys:
    call: chain(keras.Model, "b", "a")([ops.ones((1, 2))] * 2)
    expect: {raises: {type: ValueError, match: structure}}
  none_for_a_required_input:
    call: '(lambda i: keras.Model(i, layers.Add()(i)))([keras.Input((2,)), keras.Input((2,))])([ops.ones((1, 2)), None])'
    expect: {raises: {type: ValueError, match: optional}}
  input_of_another_shape:
    matrix:
      shape: [(1, 3), (1, 2, 2)]
    call: chain(keras.Model, "a", "b")(dict(a=ops.ones((1, 2)), b=ops.ones(shape)))
    expect: {raises: {type: ValueError, match: '(?i)expected shape'}}
  config_with_a_loop:
    call: keras.Model.from_config(rewired(chain(keras.Model, "a", "b").get_config(), "last"))
    expect: {raises: {type: ValueError, match: loop|cycle}}
  config_with_an_unknown_layer:
    call: keras.Model.from_config(rewired(chain(keras.Model, "a", "b").get_config(), "nonsense"))
    expect: {raises: {type: ValueError, match: nonsense}}
  get_layer:
    matrix:
      bad: [{}, {name: nonsense}, {index: 9}, {name: last, index: 0}]
    call: chain(keras.Model, "a", "b").get_layer(**bad)
    expect: {raises: {type: ValueError, match: index|name|nonsense}}
  layers_cannot_be_set:
    call: setattr(chain(keras.Model, "a", "b"), "layers", [])
    expect: {raises: {type: AttributeError, match: reserved}}
  model_without_a_call:
    call: keras.Model()(ops.ones((1, 2)))
    expect: {raises: {type: NotImplementedError, match: call}}
  state_tree_in_an_unknown_format:
    call: after(chain(keras.Model, "a", "b"), "compile").get_state_tree("nonsense")
    expect: {raises: {type: ValueError, match: nonsense}}
  state_tree_with_an_unknown_part:
    call: chain(keras.Model, "a", "b").set_state_tree(dict(nonsense={}))
    expect: {raises: {type: ValueError, match: nonsense}}
  unknown_quantization:
    call: chain(keras.Model, "a", "b").quantize("nonsense")
    expect: {raises: {type: ValueError, match: nonsense}}
  quantization_filter_of_another_type:
    call: chain(keras.Model, "a", "b").quantize("int8", filters=3)
    expect: {raises: {type: ValueError, match: '`filters`'}}
  unknown_export_format:
    call: chain(keras.Model, "a", "b").export("model", format="nonsense")
    expect: {raises: {type: ValueError, match: nonsense}}
  sequential_of_something_else:
    call: keras.Sequential([3])
    expect: {raises: {type: ValueError, match: Layer}}
  sequential_with_one_name_twice:
    call: keras.Sequential([layers.ReLU(name="twin"), layers.ReLU(name="twin")])
    expect: {raises: {type: ValueError, match: unique}}
  sequential_with_two_inputs:
    call: keras.Sequential([keras.Input((2,)), keras.Input((3,))])
    expect: {raises: {type: ValueError, match: already}}
  sequential_built_without_layers:
    call: keras.Sequential().build((1, 2))
    expect: {raises: {type: ValueError, match: no layers}}
  sequential_built_for_another_shape:
    call: keras.Sequential([keras.Input((2,)), layers.Dense(2)]).build((None, 3))
    expect: {raises: {type: ValueError, match: already}}
  sequential_with_a_layer_of_two_inputs:
    call: keras.Sequential([keras.Input((2, 2)), layers.MultiHeadAttention(1, 1)])
    expect: {raises: {type: ValueError, match: single}}
  sequential_config_without_layers:
    call: keras.Sequential.from_config(dict(name="a"))
    expect: {raises: {type: ValueError, match: layers}}
  sequential_input_shape_before_building:
    call: keras.Sequential([layers.Dense(2)]).input_shape
    expect: {raises: {type: AttributeError, match: no defined}}
    except:
      - &torch_rewords
        when: {backend: torch}
        expect: {raises: {type: AttributeError, match: "has no attribute '[a-z]"}}
        because: When a property raises AttributeError, Python asks torch's `Module.__getattr__`, which raises its own.
  sequential_output_shape_before_building:
    call: keras.Sequential([layers.Dense(2)]).output_shape
    expect: {raises: {type: AttributeError, match: no defined}}
    except: [*torch_rewords]
  sequential_inputs_before_building:
    call: keras.Sequential([layers.Dense(2)]).inputs
    expect: {raises: {type: AttributeError, match: no defined}}
    except: [*torch_rewords]
  sequential_outputs_before_building:
    call: keras.Sequential([layers.Dense(2)]).outputs
    expect: {raises: {type: AttributeError, match: no defined}}
    except: [*torch_rewords]
  clone_of_a_sequential:
    matrix:
      bad: [{input_tensors: 3}, {input_tensors: [1, 2]}, {call_function: 3}, {colour: 1}]
    call: keras.models.clone_model(keras.Sequential([keras.Input((2,)), layers.Dense(2)]), **bad)
    expect: {raises: {type: ValueError, match: input_tensors|call_function|colour}}
  clone_on_inputs_of_another_structure:
    call: keras.models.clone_model(chain(keras.Model, "a", "b"), input_tensors=[keras.Input((2,))])
    expect: {raises: {type: ValueError, match: structure}}
