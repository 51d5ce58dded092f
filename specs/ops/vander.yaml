title: vander gives the powers of each element as a row
since: "3.13"
inputs:
  x: [2, -3, 0.5]
params: {args: {N: 4, increasing: True}}
call: ops.vander(x, **args)
reference: np.vander(x, **args)
cases:
  main:
    expect: {shape: [3, 4], dtype: float32, grad: {x: numeric}}
    known:
      - when: {backend: torch, mode: grad}
        fails: raises
        match: modified by an inplace operation
        because: torch.vander takes its cumulative product in place, which autograd refuses.
        cause: torch-vander-has-no-gradient
        severity: serious
        owner: torch
        issue: https://github.com/pytorch/pytorch/issues/60197
  square_with_zero_nan_and_infinity:
    inputs: {x: [0, nan, -inf, 2]}
    params: {args: {}}
  unknown_length:
    inputs: {x: {shape: [null]}}
    modes: [eager, symbolic]
    expect: {shape: [null, 4]}
  one_column:
    params: {args: {N: 1}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [2, -3, 0]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  matrix_input:
    inputs: {x: [[1, 2], [3, 4]]}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: must be 1-dimensional}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "main", targets: [torch], modes: [grad], of: "raises", says: "RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [3, 3]], which is output 0 of AsStrided, is at version 3; expected version 2 instead. Hint: enable anomaly detection to find the operation th ..."}
  - {case: "main", targets: [torch], modes: [grad], of: "raises, in the compiled run", says: "BackendCompilerFailed: RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [3, 3]], which is output 0 of Slice, is at version 3; expected version 2 instead. Hint: the backtrace further above sh ..."}
