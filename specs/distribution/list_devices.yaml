title: list_devices names every device of one type, in all processes, as "type:number"
python: layouts.py
modes: [eager]
except: [numpy_has_no_devices, replicas_are_cpus]
cases:
  cpus:
    matrix: {kind: [null, cpu, CPU]}
    call: "on_devices(4, lambda: numbers(keras.distribution.list_devices(kind)))"
    expect: {values: [0, 1, 2, 3]}
  a_type_that_is_absent:
    call: "on_devices(2, lambda: len(keras.distribution.list_devices('gpu')))"
    expect: {values: 0}
