title: ExportArchive writes a SavedModel with the endpoints that it is given, which TFSMLayer loads
python: archives.py
inputs: {x: {shape: [3, 4]}}
layers:
  model:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(2)])
    build: (None, 4)
    weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}
  archive: keras.export.ExportArchive()
modes: [eager]
except:
  - when: {backend: [jax, torch]}
    expect: {raises: {type: ImportError, match: "(?i)tensorflow"}, unsupported: true}
    because: A SavedModel is written with TensorFlow, which this backend's toolchain lacks.
  - when: {backend: numpy}
    expect: {raises: {type: NotImplementedError, match: only compatible with}, unsupported: true}
    because: Keras does not export from the numpy backend.
cases:
  two_endpoints:
    call: through_endpoints(archive, model, x)
    reference: (x @ kernel + bias, 2 * (x @ kernel + bias))
  needs_an_endpoint:
    call: archive.write_out("empty")
    expect: {raises: {type: ValueError, match: No endpoints}}
