title: ctc_loss is minus the log of the total probability of the alignments that spell the labels
since: "3.1"
inputs:
  y: {values: [[1, 2, 1], [2, 2, 1]], shape: [null, 3], dtype: int32}
  x: {shape: [null, 5, 4], range: [-2, 2]}
  y_lengths: {values: [3, 2], shape: [null], dtype: int32}
  x_lengths: {values: [5, 4], shape: [null], dtype: int32}
params: {args: {}}
call: ops.ctc_loss(y, x, y_lengths, x_lengths, **args)
reference: ref.losses.ctc(y, x, y_lengths, x_lengths, **args)
modes: [eager, symbolic]
cases:
  padded_batch:
    also: [traced, jit, grad]
    expect: {shape: [null], dtype: float32, grad: {x: numeric}}
  mask_index:
    params: {args: {mask_index: 3}}
  no_labels:
    inputs: {y_lengths: {values: [0, 1], shape: [null], dtype: int32}}
  too_few_steps:
    inputs: {x_lengths: {values: [5, 2], shape: [null], dtype: int32}}
    # The second sample cannot be spelled. Its loss is infinite, or huge where a finite number stands in for log(0) by design.
    reference: null
    expect: {shape: [null], holds: ["0 < result[0] < 20", "result[1] > 500"]}
  half_precision_is_widened:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: float32}
  nan:
    inputs:
      y: {values: [[1], [1]], dtype: int32}
      x: [[[0, nan], [1, 2]], [[0, 1], [1, 3]]]
      y_lengths: {values: [1, 1], dtype: int32}
      x_lengths: {values: [2, 2], dtype: int32}
