title: A sample with steps, pins and other masked values, saved by a pack
inputs:
  x: {values: [[1, 2, 5]], mask: [[true, true, false]]}
modes: [eager]
cases:
  in_steps:
    layers: {metric: metrics.Sum()}
    steps:
      add: metric.update_state(x)
      again: {call: metric(x), reference: x.sum()}
    known:
      - {step: again, fails: values, because: The reference is wrong on purpose.}
  leaks:
    call: ops.min(x)
    reference: x[x_mask].min()
    masking: consumes
  counted:
    call: (x, x)
    expect: {outputs: 2, shape: [1, 3]}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "in_steps", targets: [numpy], modes: [eager], of: "step again, values: output 0", says: "float32", at: "0", gives: [16]}
