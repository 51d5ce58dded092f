title: A layer's methods refuse a call that is out of order or has the wrong arguments
python: calls.py
modes: [eager]
cases:
  Dense_lora_before_building:
    call: layers.Dense(2).enable_lora(2)
    expect: {raises: {type: ValueError, match: built}}
  Dense_lora_twice:
    call: after(built(layers.Dense(2), (1, 3)), "enable_lora", 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: already}}
  Dense_lora_with_a_constraint:
    call: built(layers.Dense(2, kernel_constraint="non_neg"), (1, 3)).enable_lora(2)
    expect: {raises: {type: ValueError, match: constraint}}
  Dense_kernel_before_building:
    call: layers.Dense(2).kernel
    expect: {raises: {type: AttributeError, match: build}}
    except:
      - &torch_rewords
        when: {backend: torch}
        expect: {raises: {type: AttributeError, match: "has no attribute '[a-z]"}}
        because: When a property raises AttributeError, Python asks torch's `Module.__getattr__`, which raises its own.
  Dense_loads_too_few_variables:
    call: built(layers.Dense(2), (1, 3)).load_own_variables({})
    expect: {raises: {type: ValueError, match: variables}}
  Dense_quantized_before_building:
    call: layers.Dense(2).quantize("int8")
    expect: {raises: {type: ValueError, match: built}}
  Dense_quantized_twice:
    call: after(built(layers.Dense(2), (1, 3)), "quantize", "int8").quantize("int4")
    expect: {raises: {type: ValueError, match: already}}
  Dense_unknown_quantization:
    call: built(layers.Dense(2), (1, 3)).quantize("nonsense")
    expect: {raises: {type: ValueError, match: nonsense}}
  Dense_int8_in_float16:
    call: built(layers.Dense(2, dtype="mixed_float16"), (1, 3)).quantize("int8")
    expect: {raises: {type: ValueError, match: float16}}
  EinsumDense_lora_before_building:
    call: layers.EinsumDense("ab,bc->ac", 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: built}}
  EinsumDense_lora_twice:
    call: after(built(layers.EinsumDense("ab,bc->ac", 2), (1, 3)), "enable_lora", 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: already}}
  EinsumDense_lora_with_a_constraint:
    call: built(layers.EinsumDense("ab,bc->ac", 2, kernel_constraint="non_neg"), (1, 3)).enable_lora(2)
    expect: {raises: {type: ValueError, match: constraint}}
  EinsumDense_kernel_before_building:
    call: layers.EinsumDense("ab,bc->ac", 2).kernel
    expect: {raises: {type: AttributeError, match: build}}
    except: [*torch_rewords]
  EinsumDense_loads_too_few_variables:
    call: built(layers.EinsumDense("ab,bc->ac", 2), (1, 3)).load_own_variables({})
    expect: {raises: {type: ValueError, match: variables}}
  EinsumDense_quantized_before_building:
    call: layers.EinsumDense("ab,bc->ac", 2).quantize("int8")
    expect: {raises: {type: ValueError, match: built}}
  EinsumDense_quantized_twice:
    call: after(built(layers.EinsumDense("ab,bc->ac", 2), (1, 3)), "quantize", "int8").quantize("int4")
    expect: {raises: {type: ValueError, match: already}}
  EinsumDense_unknown_quantization:
    call: built(layers.EinsumDense("ab,bc->ac", 2), (1, 3)).quantize("nonsense")
    expect: {raises: {type: ValueError, match: nonsense}}
  EinsumDense_int8_in_float16:
    call: built(layers.EinsumDense("ab,bc->ac", 2, dtype="mixed_float16"), (1, 3)).quantize("int8")
    expect: {raises: {type: ValueError, match: float16}}
  Embedding_lora_before_building:
    call: layers.Embedding(3, 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: built}}
  Embedding_lora_twice:
    call: after(built(layers.Embedding(3, 2), (1,)), "enable_lora", 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: already}}
  Embedding_lora_with_a_constraint:
    call: built(layers.Embedding(3, 2, embeddings_constraint="non_neg"), (1,)).enable_lora(2)
    expect: {raises: {type: ValueError, match: constraint}}
  Embedding_embeddings_before_building:
    call: layers.Embedding(3, 2).embeddings
    expect: {raises: {type: AttributeError, match: build}}
    except: [*torch_rewords]
  Embedding_loads_too_few_variables:
    call: built(layers.Embedding(3, 2), (1,)).load_own_variables({})
    expect: {raises: {type: ValueError, match: variables}}
  Embedding_quantized_before_building:
    call: layers.Embedding(3, 2).quantize("int8")
    expect: {raises: {type: ValueError, match: built}}
  Embedding_quantized_twice:
    call: after(built(layers.Embedding(3, 2), (1,)), "quantize", "int8").quantize("int4")
    expect: {raises: {type: ValueError, match: already}}
  Embedding_unknown_quantization:
    call: built(layers.Embedding(3, 2), (1,)).quantize("nonsense")
    expect: {raises: {type: ValueError, match: nonsense}}
  Embedding_int8_in_float16:
    call: built(layers.Embedding(3, 2, dtype="mixed_float16"), (1,)).quantize("int8")
    expect: {raises: {type: ValueError, match: float16}}
  Conv1D_lora_before_building:
    call: layers.Conv1D(2, 1).enable_lora(2)
    expect: {raises: {type: ValueError, match: built}}
  Conv1D_lora_twice:
    call: after(built(layers.Conv1D(2, 1), (1, 2, 3)), "enable_lora", 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: already}}
  Conv1D_lora_with_a_constraint:
    call: built(layers.Conv1D(2, 1, kernel_constraint="non_neg"), (1, 2, 3)).enable_lora(2)
    expect: {raises: {type: ValueError, match: constraint}}
  Conv1D_kernel_before_building:
    call: layers.Conv1D(2, 1).kernel
    expect: {raises: {type: AttributeError, match: build}}
    except: [*torch_rewords]
  Conv1D_loads_too_few_variables:
    call: built(layers.Conv1D(2, 1), (1, 2, 3)).load_own_variables({})
    expect: {raises: {type: ValueError, match: variables}}
  Conv2D_lora_before_building:
    call: layers.Conv2D(2, 1).enable_lora(2)
    expect: {raises: {type: ValueError, match: built}}
  Conv2D_lora_twice:
    call: after(built(layers.Conv2D(2, 1), (1, 2, 2, 3)), "enable_lora", 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: already}}
  Conv2D_lora_with_a_constraint:
    call: built(layers.Conv2D(2, 1, kernel_constraint="non_neg"), (1, 2, 2, 3)).enable_lora(2)
    expect: {raises: {type: ValueError, match: constraint}}
  Conv2D_kernel_before_building:
    call: layers.Conv2D(2, 1).kernel
    expect: {raises: {type: AttributeError, match: build}}
    except: [*torch_rewords]
  Conv2D_loads_too_few_variables:
    call: built(layers.Conv2D(2, 1), (1, 2, 2, 3)).load_own_variables({})
    expect: {raises: {type: ValueError, match: variables}}
  Conv3D_lora_before_building:
    call: layers.Conv3D(2, 1).enable_lora(2)
    expect: {raises: {type: ValueError, match: built}}
  Conv3D_lora_twice:
    call: after(built(layers.Conv3D(2, 1), (1, 2, 2, 2, 3)), "enable_lora", 2).enable_lora(2)
    expect: {raises: {type: ValueError, match: already}}
  Conv3D_lora_with_a_constraint:
    call: built(layers.Conv3D(2, 1, kernel_constraint="non_neg"), (1, 2, 2, 2, 3)).enable_lora(2)
    expect: {raises: {type: ValueError, match: constraint}}
  Conv3D_kernel_before_building:
    call: layers.Conv3D(2, 1).kernel
    expect: {raises: {type: AttributeError, match: build}}
    except: [*torch_rewords]
  Conv3D_loads_too_few_variables:
    call: built(layers.Conv3D(2, 1), (1, 2, 2, 2, 3)).load_own_variables({})
    expect: {raises: {type: ValueError, match: variables}}
  too_few_weights:
    call: built(layers.Dense(2), (1, 3)).set_weights([ops.ones((3, 2))])
    expect: {raises: {type: ValueError, match: length}}
  weights_of_another_shape:
    call: built(layers.Dense(2), (1, 3)).set_weights([ops.ones((2, 3)), ops.ones((2,))])
    expect: {raises: {type: ValueError, match: not compatible}}
  count_before_building:
    call: layers.Dense(2).count_params()
    expect: {raises: {type: ValueError, match: built}}
  stateless_call_before_building:
    call: layers.Dense(2).stateless_call([], [], ops.ones((1, 3)))
    expect: {raises: {type: ValueError, match: built}}
  stateless_call_without_variables:
    call: built(layers.Dense(2), (1, 3)).stateless_call([], [], ops.ones((1, 3)))
    expect: {raises: {type: ValueError, match: trainable_variables}}
  new_weight_after_building:
    call: built(layers.Dense(2), (1, 3)).add_weight(shape=(1,))
    expect: {raises: {type: ValueError, match: already built}}
  weight_with_its_name_first:
    call: layers.Layer().add_weight("kernel", (2,))
    expect: {raises: {type: ValueError, match: keyword}}
  weight_with_two_shapes:
    call: layers.Layer().add_weight((2,), shape=(2,))
    expect: {raises: {type: Exception, match: shape}}
  loss_that_is_no_tensor:
    call: layers.Layer().add_loss("a")
    expect: {raises: {type: ValueError, match: tensor}}
  positional_argument_that_is_no_tensor:
    call: layers.Dropout(0.5)(ops.ones((1, 3)), True)
    expect: {raises: {type: ValueError, match: positional}}
  layer_without_a_call:
    call: layers.Layer()(ops.ones((1, 3)))
    expect: {raises: {type: NotImplementedError, match: call}}
  InputSpec_axis_out_of_range:
    matrix:
      axis: [2, -3]
    call: 'meet((lambda f: [setattr(f, "input_spec", layers.InputSpec(axes={axis: 3})), f][1])(layers.Identity()), (2, 3), "real")'
    expect: {raises: {type: ValueError, match: axis}}
  InputLayer_contradicts_its_tensor:
    matrix:
      bad:
        [{shape: (4,)}, {batch_size: 4}, {batch_shape: (2, 4)}, {dtype: int32}, {sparse: True}]
    call: layers.InputLayer(input_tensor=blank("symbolic", (2, 3)), **bad)
    expect: {raises: {type: ValueError, match: incompatible}}
  Lambda_is_not_loaded_unasked:
    matrix:
      options: [{}, {safe_mode: True}]
    call: layers.Lambda.from_config(layers.Lambda(nameless_function()).get_config(), **options)
    expect: {raises: {type: ValueError, match: '(?i)safe'}}
  Pipeline_config_without_layers:
    matrix:
      config: [{}, {layers: None}, {layers: 3}]
    call: layers.Pipeline.from_config(config)
    expect: {raises: {type: ValueError, match: layers}}
  deserialize_of_something_else:
    call: layers.deserialize(keras.saving.serialize_keras_object(initializers.Ones()))
    expect: {raises: {type: ValueError, match: Layer}}
  Bidirectional_layers_differ:
    matrix:
      flag: [stateful, return_sequences, return_state]
    call: 'layers.Bidirectional(layers.GRU(2), backward_layer=layers.GRU(2, go_backwards=True, **{flag: True}))'
    expect: {raises: {type: ValueError, match: same value}}
  Bidirectional_widths_differ:
    matrix:
      merge: [sum, mul, ave]
      how: [compute_output_shape, symbolic]
    call: meet(layers.Bidirectional(layers.SimpleRNN(2), merge, backward_layer=layers.SimpleRNN(1, go_backwards=True)), (1, 2, 3), how)
    expect: {raises: {type: ValueError, match: units}}
  Bidirectional_without_state:
    call: layers.Bidirectional(layers.GRU(2)).reset_state()
    expect: {raises: {type: AttributeError, match: stateful}}
  CategoryEncoding_weights_without_counts:
    call: layers.CategoryEncoding(3)(ops.ones((1, 2), "int32"), count_weights=ops.ones((1, 2)))
    expect: {raises: {type: ValueError, match: '`count_weights`'}}
  Discretization_before_adapting:
    call: meet(layers.Discretization(num_bins=2), (1, 2), "real")
    expect: {raises: {type: ValueError, match: adapt}}
  Discretization_adapts_given_boundaries:
    call: layers.Discretization([0.0]).adapt(ops.ones((2,)))
    expect: {raises: {type: ValueError, match: bin_boundaries}}
  Normalization_adapts_to_nothing:
    call: layers.Normalization().adapt([])
    expect: {raises: {type: ValueError, match: empty}}
    except: [needs_tensorflow]
  Normalization_adapts_to_something_else:
    matrix:
      data: [3, [[1.0], [2.0]]]
    call: layers.Normalization().adapt(data)
    expect: {raises: {type: Exception, match: Unsupported|arrays}}
    except: [needs_tensorflow]
  Normalization_adapts_to_another_shape:
    call: built(layers.Normalization(), (1, 3)).adapt(ops.ones((2, 4)))
    expect: {raises: {type: ValueError, match: incompatible}}
  Normalization_adapts_to_uneven_batches:
    call: layers.Normalization().adapt([ops.ones((2, 3)), ops.ones((2, 1))])
    expect: {raises: {type: ValueError, match: incompatible}}
    except: [needs_tensorflow]
  StringLookup_adapts_a_given_vocabulary:
    call: layers.StringLookup(vocabulary=["a"]).adapt(["a"])
    expect: {raises: {type: ValueError, match: adapt}}
    except: [needs_tensorflow]
  StringLookup_counts_without_a_vocabulary:
    call: layers.StringLookup(output_mode="count")(["a"])
    expect: {raises: {type: Exception, match: vocabulary}}
    except: [needs_tensorflow]
  IntegerLookup_adapts_a_given_vocabulary:
    call: layers.IntegerLookup(vocabulary=[1]).adapt([1])
    expect: {raises: {type: ValueError, match: adapt}}
    except: [needs_tensorflow]
  IntegerLookup_counts_without_a_vocabulary:
    call: layers.IntegerLookup(output_mode="count")([1])
    expect: {raises: {type: Exception, match: vocabulary}}
    except: [needs_tensorflow]
  TextVectorization_adapts_a_given_vocabulary:
    call: layers.TextVectorization(vocabulary=["a"]).adapt(["a"])
    expect: {raises: {type: ValueError, match: adapt}}
    except: [needs_tensorflow]
  TextVectorization_counts_without_a_vocabulary:
    call: layers.TextVectorization(output_mode="count")(["a"])
    expect: {raises: {type: Exception, match: vocabulary}}
    except: [needs_tensorflow]
  HashedCrossing_inputs:
    matrix:
      inputs:
        [[[[2], int32]], [[[2], int32], [[3], int32]], [[[2, 2], int32], [[2, 2], int32]], [[[2], float32], [[2], float32]]]
    call: layers.HashedCrossing(3)([blank("real", *one) for one in inputs])
    expect: {raises: {type: ValueError, match: 'HashedCrossing` '}}
    except: [needs_tensorflow]
  TextVectorization_of_a_table:
    call: layers.TextVectorization(vocabulary=["a"])([["a", "b"]])
    expect: {raises: {type: ValueError, match: rank}}
    except: [needs_tensorflow]
  boxes_without_a_format:
    call: layers.RandomFlip()(dict(images=ops.ones((1, 2, 2, 3)), bounding_boxes=dict(boxes=ops.ones((1, 1, 4)), labels=ops.ones((1, 1)))))
    expect: {raises: {type: ValueError, match: format}}
  boxes_without_labels:
    call: layers.RandomFlip(bounding_box_format="xyxy")(dict(images=ops.ones((1, 2, 2, 3)), bounding_boxes=dict(boxes=ops.ones((1, 1, 4)))))
    expect: {raises: {type: ValueError, match: keys}}
  boxes_of_another_rank:
    matrix:
      shape: [(4,), (1, 1, 4), (1, 1, 1, 4)]
    call: layers.RandomFlip(bounding_box_format="xyxy")(dict(images=ops.ones((1, 2, 2, 3)), bounding_boxes=dict(boxes=ops.ones(shape), labels=ops.ones((1,)))))
    expect: {raises: {type: ValueError, match: rank}}
