title: A sample with no labels is encoded as zeros
inputs:
  x: {shape: [2, 0], dtype: int32}
layers:
  encode: layers.CategoryEncoding(3, "multi_hot")
call: encode(x)
expect: {values: [[0, 0, 0], [0, 0, 0]]}
modes: [eager]
known:
  - when: {backend: [jax, numpy, torch]}
    fails: raises
    because: The backend takes the maximum of the one-hot rows with no initial value of 0.
    cause: multi-hot-takes-maximum-of-no-labels
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax], modes: [eager], of: "raises", says: "ValueError: zero-size array to reduction operation max which has no identity"}
  - {case: "default", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: zero-size array to reduction operation maximum which has no identity"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "IndexError: amax(): Expected reduction dim 1 to have non-zero size."}
