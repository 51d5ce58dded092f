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
    known:
      - when: {backend: jax, device: cpu}
        fails: raises
        because: Keras passes on the error that JAX raises for a platform that it does not have. Torch counts no device.
        cause: jax-raises-for-an-absent-device-type
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "a_type_that_is_absent", targets: [jax], modes: [eager], of: "raises", says: "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present. Platforms present are: cpu"}
