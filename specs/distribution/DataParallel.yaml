title: DataParallel cuts the data along its first axis, and keeps a whole copy of each variable on every device
python: layouts.py
modes: [eager]
cases:
  all_devices_by_default:
    call: "on_devices(4, lambda: numbers(keras.distribution.DataParallel().device_mesh.devices))"
    expect: {values: [0, 1, 2, 3]}
    except: [numpy_has_no_devices, replicas_are_cpus]
  given_devices:
    call: numbers(keras.distribution.DataParallel(devices=["cpu:3", "cpu:1"]).device_mesh.devices)
    expect: {values: [3, 1]}
  a_given_mesh:
    layers:
      mesh: keras.distribution.DeviceMesh((2,), ["data"], cpus(2))
      parallel: keras.distribution.DataParallel(mesh)
    call: ops.array([parallel.device_mesh is mesh, parallel.get_data_layout((8, 3, 2)).axes == ("data", None, None), parallel.get_tensor_layout("dense/output") is None])
    expect: {values: [true, true, true]}
  the_data_are_cut:
    inputs: {x: {shape: [4, 3]}}
    call: |-
      on_devices(2, lambda: shards(keras.distribution.distribute_tensor(x, keras.distribution.DataParallel(devices=cpus(2)).get_data_layout(x.shape))))
    reference: np.stack([x[:2], x[2:]])
    except: [numpy_has_no_devices, replicas_are_cpus, tensorflow_ignores_distributions]
  a_variable_is_copied:
    inputs: {x: {shape: [4, 3]}}
    call: "on_devices(2, lambda: within(keras.distribution.DataParallel(devices=cpus(2)), lambda: shards(keras.Variable(x).value)))"
    reference: np.stack([x, x])
    except: [numpy_has_no_devices, replicas_are_cpus, {rule: tensorflow_ignores_distributions, expect: {values: "x[None]"}}]
  arrays_need_a_single_process:
    call: |-
      on_devices(2, lambda: within(keras.distribution.DataParallel(devices=cpus(2)), lambda:
        keras.Sequential([keras.Input((1,)), layers.Dense(1, kernel_initializer="ones")]).predict(ops.convert_to_numpy(ops.ones((2, 1))), verbose=0)))
    expect: {values: [[1], [1]]}
    except:
      - numpy_has_no_devices
      - replicas_are_cpus
      - when: {backend: torch, device: cpu}
        expect: {raises: {type: ValueError, match: auto_shard_dataset}}
        because: Each device is a process, and Keras deals out only a dataset's batches to several processes.
  a_mesh_with_two_axes_gets_a_warning:
    call: "warns('1D', lambda: keras.distribution.DataParallel(grid(2, 2)))"
    expect: {values: true}
  not_a_mesh:
    call: keras.distribution.DataParallel(cpus(2))
    expect: {raises: {type: ValueError, match: DeviceMesh}}
