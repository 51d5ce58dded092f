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
    known:
      - when: {backend: jax, device: cpu}
        fails: raises
        because: Keras passes on the error that JAX raises for a platform that it does not have. The other backends find no device.
        cause: jax-raises-for-an-absent-device-type
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "a_type_that_is_absent", targets: [jax], modes: [eager], of: "raises", says: "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present. Platforms present are: cpu"}
