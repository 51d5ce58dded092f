title: cond gives the result of the branch that the predicate selects
inputs:
  x: {shape: [null, 3]}
  pred: true
call: "ops.cond(pred, lambda: x * 2, lambda: x - 1)"
reference: x * 2 if pred else x - 1
cases:
  true_branch:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  false_branch_with_nan:
    inputs: {x: [nan, inf, 1], pred: false}
  python_predicate_and_several_results:
    call: "ops.cond(False, lambda: (x, x), lambda: (-x, x + 1))"
    reference: (-x, x + 1)
    modes: [eager, traced]
  branches_differ_in_rank:
    call: "ops.cond(pred, lambda: x, lambda: x[0])"
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: same kind}}
