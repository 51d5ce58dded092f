title: Circle pulls unit vectors of one label together and pushes the others apart
since: "3.7"
inputs:
  y: {values: [0, 1, 0, 1, 0], dtype: int32}
  p: [[0.6, 0.8, 0], [0, 0.28, 0.96], [0.48, 0.6, 0.64], [-0.8, 0, 0.6], [0.96, -0.28, 0]]
  w: {shape: [5], range: [0.5, 2]}
params: {reduction: sum_over_batch_size, args: {gamma: 4.0, margin: 0.25}}
layers:
  loss: losses.Circle(reduction=reduction, **args)
call: (losses.circle(y, p, **args), loss(y, p, w))
reference: ref.losses.with_reduction(ref.losses.circle(y, p, **args), w, reduction)
modes: [eager]
laws:
  whole_weights: It compares each sample with all the others, so a copy is one more pair.
cases:
  weighted:
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  arguments:
    matrix:
      args: [{}, {gamma: 2.0, remove_diagonal: False}]
  restored_from_config:
    params: {args: {gamma: 2.0, margin: 0.25, remove_diagonal: False}}
    layers: {loss: "losses.deserialize(losses.serialize(losses.Circle(**args)))"}
  masked:
    inputs:
      p: {values: [[0.6, 0.8], [0, 1], [1, 0], [-0.8, 0.6], [0.96, -0.28]], mask: [true, false, true, true, false]}
    reference: ref.losses.with_reduction(ref.losses.circle(y, p, **args), w, reduction, p_mask)
  reference_embeddings:
    inputs: {labels: {values: [1, 0], dtype: int32}, others: [[0, 0.6, 0.8], [1, 0, 0]]}
    call: losses.circle(y, p, labels, others, remove_diagonal=False, **args)
    reference: ref.losses.circle(y, p, labels, others, remove_diagonal=False, **args)
  label_that_occurs_once:
    inputs: {y: {values: [0, 1, 0, 2, 0], dtype: int32}}
    call: losses.circle(y, p, **args)
    reference: ref.losses.circle(y, p, **args)
    modes: [eager, grad]
    expect: {grad: {p: numeric}}
  nan:
    inputs: {p: [[nan, 0.8], [0, 1], [1, 0], [-0.8, 0.6], [0.96, -0.28]]}
