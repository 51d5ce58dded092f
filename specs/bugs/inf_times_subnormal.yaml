title: Infinity times a subnormal number is infinity
issue: https://github.com/keras-team/keras/issues/23129
inputs:
  a: [inf, 2]
  b: [1e-42, 3]
call: ops.multiply(a, b)
expect:
  values: [inf, 6]
except:
  - when: {backend: [jax, tensorflow], device: cpu, mode: [eager, jit]}
    expect: {values: [nan, 6]}
    because: On the CPU, XLA and TensorFlow flush subnormal numbers to zero on purpose, for speed.
