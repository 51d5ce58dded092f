title: fold gives an image of the requested size, even if the patches do not reach its edge
inputs:
  x: [[[1], [2], [3], [4]]]
call: ops.fold(x, output_size=3, kernel_size=2, stride=2)
modes: [eager, symbolic]
expect:
  values: [[[[1, 2, 0], [3, 4, 0], [0, 0, 0]]]]
known:
  - when: {backend: jax, mode: eager}
    fails: shape
    because: The jax backend returns only the area that the patches cover.
    cause: jax-fold-ignores-output-size
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax], modes: [eager], of: "shape: output 0", says: "float32 [1, 1, 2, 2]", gives: [1, 2, 3, 4]}
