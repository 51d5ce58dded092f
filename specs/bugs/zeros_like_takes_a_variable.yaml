title: zeros_like takes a layer's variable as it takes a tensor
call: ops.zeros_like(keras.Variable([1.0, 2.0]))
modes: [eager]
expect: {values: [0, 0], dtype: float32}
known:
  - when: {backend: jax}
    fails: raises
    match: Could not convert <Variable
    because: The variable goes to jnp.zeros_like unconverted, and JAX cannot read its dtype.
    cause: jax-zeros-like-refuses-variable
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax], modes: [eager], of: "raises", says: "ValueError: Could not convert <Variable path=variable, shape=(2,), dtype=float32, value=[1. 2.]> to a NumPy dtype (via `.dtype` value 'float32')."}
