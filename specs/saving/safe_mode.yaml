title: A config can name only the parts of a model, and brings code or outside files along only if safe mode is off
inputs: {x: [[-2, 1, 8]]}
modes: [eager]
cases:
  a_function_that_is_no_part_of_a_model:
    matrix: {name: [keras.config.enable_unsafe_deserialization, keras.utils.get_file, keras.saving.load_model, keras.backend.clear_session]}
    call: &function >-
      keras.saving.deserialize_keras_object(dict(class_name="function", module=name.rpartition(".")[0],
      config=name.rpartition(".")[2], registered_name=None))
    expect: {raises: {type: ValueError, match: not a modeling function}}
  the_same_by_its_private_path:
    matrix: {name: [keras.src.saving.serialization_lib.enable_unsafe_deserialization, keras.src.utils.file_utils.get_file]}
    call: *function
    expect: {raises: {type: ValueError, match: not a KerasSaveable}}
  a_function_outside_keras:
    params: {name: math.sqrt}
    call: *function
    expect: {raises: {type: TypeError, match: Could not locate function}}
  a_class_in_place_of_a_function:
    params: {name: keras.layers.Dense}
    call: *function
    expect: {raises: {type: TypeError, match: not a class}}
  a_config_of_the_wrong_kind:
    matrix: {class_name: [function, Dense], config: [3, [1]]}
    call: keras.saving.deserialize_keras_object(dict(class_name=class_name, module="keras.layers", config=config))
    expect: {raises: {type: TypeError, match: Expected 'config' to be}}
  a_lambda_through_from_config:
    layers: &square {square: "layers.Lambda(lambda t: t * t)"}
    call: layers.Lambda.from_config(square.get_config())
    expect: &refused {raises: {type: ValueError, match: arbitrary code execution}}
  a_lambda_that_is_trusted:
    layers: *square
    call: layers.Lambda.from_config(square.get_config(), safe_mode=False)(x)
    reference: x * x
  a_lambda_through_json:
    layers: *square
    call: keras.models.model_from_json(keras.Sequential([keras.Input((3,)), square]).to_json())
    expect: *refused
  a_lambda_as_output_shape:
    call: "layers.Lambda.from_config(layers.Lambda(activations.relu, output_shape=lambda shape: shape).get_config())"
    expect: *refused
  a_saved_model_beside_the_config:
    call: layers.TFSMLayer.from_config(dict(filepath="folder"))
    expect: *refused
  a_pickled_torch_module:
    call: layers.TorchModuleWrapper.from_config(dict(module=""))
    expect: *refused
    except:
      - when: {backend: [jax, tensorflow, numpy]}
        expect: {raises: {type: ImportError, match: torch}, unsupported: true}
        because: It needs torch, which this backend's toolchain lacks.
  a_vocabulary_beside_the_config:
    matrix: {class_name: [StringLookup, IntegerLookup]}
    call: keras.saving.deserialize_keras_object(dict(class_name=class_name, module="keras.layers", config=dict(vocabulary="words.txt")))
    expect: {raises: {type: TypeError, match: vocabulary file outside of the model archive}}
    except: [{rule: needs_tensorflow, expect: {raises: {type: TypeError, match: "(?i)requires tensorflow"}, unsupported: true}}]
