title: in_top_k tells whether each target's score is among the k highest of its row
inputs:
  targets: {values: [0, 3, 2], shape: [null], dtype: int32}
  scores: {values: [[5, 9, 1, 3], [8, 2, 6, 4], [-3, -2, -1, -4]], shape: [null, 4]}
params: {k: 2}
call: ops.in_top_k(targets, scores, k)
reference: (scores > np.take_along_axis(scores, targets[:, None], 1)).sum(axis=1) < k
cases:
  main:
    expect: {shape: [null], dtype: bool}
  sizes:
    matrix: {k: [1, 4]}
    modes: [eager, symbolic]
  ties_all_count:
    inputs: {scores: {values: [[1, 1, 1, 1], [2, 2, 2, 2], [3, 3, 1, 1]], shape: [null, 4]}}
  nan_score_of_the_target:
    inputs: {scores: [[nan, 9, 1, 3], [8, 2, 6, 7], [3, 2, 1, 4]]}
    modes: [eager]
    expect: {values: [false, true, false]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
