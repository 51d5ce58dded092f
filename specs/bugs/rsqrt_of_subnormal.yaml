title: rsqrt of a subnormal number is finite
issue: https://github.com/keras-team/keras/issues/23401
inputs:
  x: [1e-42, 4]
call: ops.rsqrt(x)
reference: 1 / np.sqrt(x)
except:
  - when: {backend: [jax, tensorflow], device: cpu, mode: [eager, jit]}
    expect: {values: [inf, 0.5]}
    because: On the CPU, XLA and TensorFlow flush subnormal numbers to zero on purpose, for speed.
