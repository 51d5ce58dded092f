title: A subclass of Loss gets weighting, masking, casting and reduction around its call
python: custom.py
inputs:
  y: {shape: [2, 3, 4]}
  p: {shape: [2, 3, 4]}
  w: {shape: [2, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: Cubic(reduction=reduction)
call: loss(y, p, w)
reference: ref.losses.with_reduction((np.abs(p - y) ** 3).mean(-1), w, reduction)[1]
modes: [eager]
cases:
  weighted:
    modes: [eager, traced, jit, grad]
    expect: {shape: [], dtype: float32, grad: {p: numeric, w: numeric}}
  reductions:
    matrix: {reduction: [sum, mean, mean_with_sample_weight, none, None]}
  masked:
    matrix: {reduction: [sum_over_batch_size, sum, mean_with_sample_weight, none]}
    inputs: {p: {shape: [2, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction((np.abs(p - y) ** 3).mean(-1), w, reduction, p_mask)[1]
  all_masked:
    inputs: {p: {shape: [2, 3, 4], mask: [[false, false, false], [false, false, false]]}}
    expect: {values: 0}
  unweighted:
    call: loss(y, p)
    reference: (np.abs(p - y) ** 3).mean()
  scalar_weight:
    inputs: {w: 3}
  # Keras leaves losses of shape (0,) unreduced on purpose: `reduce_values` tests for that shape.
  sum_of_an_empty_batch:
    reference: np.zeros(0)
    inputs: {y: {shape: [0, 4]}, p: {shape: [0, 4]}, w: {shape: [0]}}
    params: {reduction: sum}
  casts_its_inputs:
    inputs: {y: {shape: [2, 3, 4], dtype: int32}, p: {shape: [2, 3, 4], dtype: float16}}
    expect: {dtype: float32}
  nan:
    inputs: {y: [[1], [2]], p: [[nan], [1]], w: [1, 2]}
  call_is_abstract:
    layers: {loss: losses.Loss()}
    expect: {raises: NotImplementedError}
  unknown_reduction:
    params: {reduction: median}
    expect: {raises: ValueError}
