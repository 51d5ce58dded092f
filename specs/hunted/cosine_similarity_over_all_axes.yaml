title: cosine_similarity with no axis takes each tensor for one vector
inputs:
  y: [[1, 0], [0, 1]]
call: losses.cosine_similarity(y, y, axis=None)
# The docstring does not mention None, but it promises a result between -1 and 1.
expect: {values: -1}
modes: [eager]
