when: {backend: [jax, torch, numpy]}
expect:
  raises: {type: ImportError, match: "No module named 'tensorflow'"}
  unsupported: true
because: The spec makes a tf.data dataset, and this backend's toolchain has no TensorFlow. Install TensorFlow beside the backend.
