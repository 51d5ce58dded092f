title: cosine_similarity with no axis takes each tensor for one vector
inputs:
  y: [[1, 0], [0, 1]]
call: losses.cosine_similarity(y, y, axis=None)
# The docstring does not mention None, but it promises a result between -1 and 1.
expect: {values: -1}
modes: [eager]
known:
  - when: {backend: numpy}
    fails: values
    because: "`keras.utils.normalize` has a branch of its own for NumPy arrays. It asks np.linalg.norm for order 2, which for a whole matrix is the largest singular value."
    cause: utils-normalize-takes-spectral-norm
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [-2]}
