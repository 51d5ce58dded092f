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
    known:
      - when: {mode: symbolic, formula: "bij, jk -> "}
        fails: raises
        match: Number of dimensions
        because: The symbolic call takes spaces in the formula for labels.
        cause: symbolic-einsum-refuses-spaces
        severity: serious
        owner: keras
      - when: {backend: tensorflow, mode: eager, formula: "zij,jk"}
        fails: shape
        because: The backend renames the labels in order of appearance, which changes the alphabetical order of an implicit output.
        cause: tensorflow-einsum-reorders-implicit-output
        severity: serious
        owner: keras
  one_operand:
    inputs: {a: {shape: [3, 3]}}
    matrix:
      formula: [ii, ii->i, ji]
    call: ops.einsum(formula, a)
    reference: np.einsum(formula, a)
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager, formula: ji}
        fails: values
        because: The backend renames `ji` to `ab`, so the implicit output is not transposed.
        cause: tensorflow-einsum-reorders-implicit-output
        severity: serious
        owner: keras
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
    known:
      - when: {mode: symbolic}
        fails: raises
        match: nothing was raised
        because: The symbolic call never compares the sizes of the labels that it sums over.
        cause: symbolic-einsum-accepts-unequal-sizes
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "notations[formula=bij, jk -> ]", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "ValueError: Number of dimensions in the subscript does not match the number of dimensions in the operand, received subscript ` jk ` and operand of shape [3, 4]."}
  - {case: "notations[formula=zij,jk]", targets: [tensorflow], modes: [eager], of: "shape: output 0", says: "float32 [2, 5, 4]", gives: [0.8202838, 0.4518255, -0.9351962, 0.8719058, -0.1772977, -0.3885581, -0.160939, -0.1692208, 0.09582011, -0.2901537, -0.1965701, 1.490777, -0.48731, -0.1774507, 0.6016924, -0.7943681, -0.4438149, -0.3253079, 0.3620982, -0.6387747, 0.1733446, -0.1970022, -0.3325151, 1.126605, -0.1839345, -0.254962, 0.07326505, 0.03654629, 0.2991245, 0.334546, -0.05396379, 0.6081196, -0.8730428, -0.94438, 0.6185249, -0.08859646, 0.1912836, 0.4626571, -0.004097995, -0.7505214]}
  - {case: "one_operand[formula=ji]", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "1-3 5-7", gives: [-0.8784248, -0.3604774, -0.3533494, -0.5476874, 0.7707344, 0.9395414]}
  - {case: "sizes_differ", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape [null, 4, 5]"}
  - {case: "sizes_differ", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 [null, 4, 5]"}
