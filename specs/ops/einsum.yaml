title: einsum multiplies its operands and sums over the labels that the output lacks
inputs:
  a: {shape: [null, 5, 3]}
  b: {shape: [3, 4]}
params: {formula: "bij,jk->bki"}
call: ops.einsum(formula, a, b)
reference: np.einsum(formula, a, b)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 4, 5], grad: {a: numeric, b: numeric}}
  dense:
    params: {formula: "abc,cd->abd"}
  notations:
    matrix:
      formula: ["...j,jk->...k", "zij,jk", "bij, jk -> ", "bij,kl->bl"]
    modes: [eager, symbolic]
  one_operand:
    inputs: {a: {shape: [3, 3]}}
    matrix:
      formula: [ii, ii->i, ji]
    call: ops.einsum(formula, a)
    reference: np.einsum(formula, a)
    modes: [eager, symbolic]
  three_operands:
    inputs: {c: {shape: [4]}}
    call: ops.einsum("bij,jk,k->bi", a, b, c)
    reference: np.einsum("bij,jk,k->bi", a, b, c)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {a: [[[1, 2, 3], [0, -1, 4]]], b: [[1, 5], [2, 1], [-3, 0]]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {a: [[[nan, 1], [inf, 1], [2, 3]]], b: [[0, 1], [1, 1]]}
  sizes_differ:
    inputs: {b: {shape: [5, 4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "does not match|broadcast|Expected dimension"}}
