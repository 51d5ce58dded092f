title: ModelParallel lays out variables and layers' outputs as its map says, and cuts the data along one axis of the mesh
python: layouts.py
modes: [eager]
cases:
  the_first_axis_takes_the_data:
    call: ops.array(keras.distribution.ModelParallel(layout_map=layout_map(grid(2, 2))).get_data_layout((8, 3)).axes == ("batch", None))
    expect: {values: true}
  another_axis_takes_the_data:
    call: ops.array(keras.distribution.ModelParallel(layout_map=layout_map(grid(2, 2)), batch_dim_name="model").get_data_layout((8, 3)).axes == ("model", None))
    expect: {values: true}
  a_variable_is_cut_if_it_is_in_the_map:
    inputs: {x: {shape: [4, 2]}}
    call: |-
      on_devices(2, lambda: within(keras.distribution.ModelParallel(layout_map=layout_map(grid(1, 2), {"cut": ("model", None)})), lambda:
        tuple(shards(keras.Variable(x, name=name).value) for name in ("cut", "whole"))))
    reference: (np.stack([x[:2], x[2:]]), np.stack([x, x]))
    except:
      - numpy_has_no_devices
      - replicas_are_cpus
      - {rule: tensorflow_ignores_distributions, expect: {outputs: [{values: "x[None]"}, {values: "x[None]"}]}}
  an_output_is_cut:
    inputs: {x: {shape: [2, 4]}}
    call: |-
      on_devices(2, lambda: within(keras.distribution.ModelParallel(layout_map=layout_map(grid(1, 2), {"relu/output": (None, "model")})), lambda:
        shards(layers.ReLU(name="relu")(x))))
    reference: np.stack(np.hsplit(np.maximum(x, 0), 2))
    except: [numpy_has_no_devices, replicas_are_cpus, tensorflow_ignores_distributions]
  no_map:
    call: keras.distribution.ModelParallel()
    expect: {raises: {type: ValueError, match: layout_map}}
  a_dict_for_a_map:
    call: "keras.distribution.ModelParallel(layout_map={'kernel': (None, 'model')})"
    expect: {raises: {type: ValueError, match: LayoutMap}}
