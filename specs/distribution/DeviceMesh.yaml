title: A DeviceMesh arranges devices in a grid with named axes, row by row
python: layouts.py
modes: [eager]
cases:
  given_devices:
    call: numbers(keras.distribution.DeviceMesh((2, 3), ["a", "b"], cpus(6)[::-1]).devices)
    expect: {values: [[5, 4, 3], [2, 1, 0]]}
  shape_and_names:
    layers: {mesh: "keras.distribution.DeviceMesh((2, 3), ['a', 'b'], cpus(6))"}
    call: ops.array([tuple(mesh.shape) == (2, 3), list(mesh.axis_names) == ["a", "b"]])
    expect: {values: [true, true]}
  all_devices_by_default:
    call: "on_devices(4, lambda: numbers(keras.distribution.DeviceMesh((2, 2), ['a', 'b']).devices))"
    expect: {values: [[0, 1], [2, 3]]}
    except: [numpy_has_no_devices, replicas_are_cpus]
  no_axes:
    call: keras.distribution.DeviceMesh((), [], cpus(1))
    expect: {raises: {type: ValueError, match: cannot be empty}}
  a_name_is_missing:
    call: keras.distribution.DeviceMesh((2, 2), ["a"], cpus(4))
    expect: {raises: {type: ValueError, match: same size}}
  too_few_devices:
    call: keras.distribution.DeviceMesh((2, 2), ["a", "b"], cpus(3))
    expect: {raises: {type: ValueError, match: number of devices}}
