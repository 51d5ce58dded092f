title: slice_update overwrites a block, whose start may be a tensor
inputs:
  x: {values: [[1, 2, 3, 4], [5, 6, 7, 8]], shape: [null, 4]}
  new: [[0, 9]]
call: ops.slice_update(ops.copy(x), (1, 2), new)
reference: np.block([[x[:1]], [x[1:, :2], new]])
cases:
  main:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric, new: numeric}}
    known:
      - when: {backend: tensorflow, mode: grad}
        fails: raises
        match: XlaDynamicUpdateSlice
        because: It rests on an XLA op for which TensorFlow registers no gradient.
        cause: tensorflow-slice-update-has-no-gradient
        severity: serious
        owner: keras
  tensor_start_with_nan:
    inputs: {x: [[nan, 2, 3, 4], [5, 6, nan, 8]], new: [[inf, nan]], start: {values: [1, 2], dtype: int32}}
    call: ops.slice_update(ops.copy(x), start, new)
  leaves_its_input_alone:
    call: ops.slice_update(x, (1, 2), new)
    modes: [eager]
    known:
      - when: {backend: numpy}
        fails: inputs
        because: The update is written into the caller's array.
        cause: numpy-updates-write-into-input
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "leaves_its_input_alone", targets: [numpy], modes: [eager], of: "inputs: x", says: "float32 [2, 4]", gives: [1, 2, 3, 4, 5, 6, 0, 9]}
  - {case: "main", targets: [tensorflow], modes: [grad], of: "raises", says: "LookupError: gradient registry has no entry for: XlaDynamicUpdateSlice"}
  - {case: "main", targets: [tensorflow], modes: [grad], of: "raises, in the compiled run", says: "LookupError: gradient registry has no entry for: XlaDynamicUpdateSlice"}
