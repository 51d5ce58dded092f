title: get_device_count counts the devices of one type, in all processes
since: "3.13"
python: layouts.py
modes: [eager]
except: [numpy_has_no_devices, replicas_are_cpus, tensorflow_ignores_distributions]
cases:
  cpus:
    matrix: {kind: [null, cpu]}
    call: "on_devices(4, lambda: keras.distribution.get_device_count(kind))"
    expect: {values: 4}
  a_type_that_is_absent:
    call: "on_devices(2, lambda: keras.distribution.get_device_count('gpu'))"
    expect: {values: 0}
