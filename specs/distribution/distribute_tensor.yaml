title: distribute_tensor gives each device its part of a tensor, and keeps the values
python: layouts.py
inputs: {x: {shape: [4, 6]}}
modes: [eager]
cases:
  rows:
    call: "on_devices(2, lambda: shards(keras.distribution.distribute_tensor(x, keras.distribution.TensorLayout(['batch', None], grid(2, 1)))))"
    reference: np.stack([x[:2], x[2:]])
    except: &elsewhere [numpy_has_no_devices, replicas_are_cpus, tensorflow_ignores_distributions]
  blocks:
    call: "on_devices(4, lambda: shards(keras.distribution.distribute_tensor(x, keras.distribution.TensorLayout(['model', 'batch'], grid(2, 2)))))"
    reference: np.stack([x[:2, :3], x[2:, :3], x[:2, 3:], x[2:, 3:]])
    except: *elsewhere
  copies_along_an_axis_that_is_not_named:
    call: "on_devices(4, lambda: shards(keras.distribution.distribute_tensor(x, keras.distribution.TensorLayout([None, 'model'], grid(2, 2)))))"
    reference: np.stack([x[:, :3], x[:, 3:], x[:, :3], x[:, 3:]])
    except: *elsewhere
  from_rows_to_columns:
    call: |-
      on_devices(2, lambda: (lambda moved: (moved, shards(moved)))(keras.distribution.distribute_tensor(
        keras.distribution.distribute_tensor(x, keras.distribution.TensorLayout(["model", None], grid(1, 2))),
        keras.distribution.TensorLayout([None, "model"], grid(1, 2)))))
    reference: (x, np.stack([x[:, :3], x[:, 3:]]))
    except: *elsewhere
  a_layout_with_no_mesh:
    call: "on_devices(1, lambda: keras.distribution.distribute_tensor(x, keras.distribution.TensorLayout(['batch', None])))"
    expect: {raises: {type: ValueError, match: device.mesh}}
    except: *elsewhere
  a_symbolic_tensor_passes_through:
    call: keras.distribution.distribute_tensor(x, keras.distribution.TensorLayout(["batch", None], grid(2, 1)))
    modes: [symbolic]
    expect: {shape: [4, 6], dtype: float32}
