title: qr factors a matrix into orthonormal columns and an upper triangle
since: "3.1"
inputs:
  x: {shape: [null, 4, 3]}
params: {args: {}}
call: ops.linalg.qr(x, **args)
cases:
  # The signs of the factors are not fixed.
  reduced:
    expect: &factors
      outputs:
        - {shape: [null, 4, 3], dtype: float32}
        - {shape: [null, 3, 3], dtype: float32}
      holds:
        - np.abs(result[0] @ result[1] - x) < 1e-5
        - np.abs(result[0].mT @ result[0] - np.eye(result[0].shape[-1])) < 1e-5
        - np.tril(result[1], -1) == 0
  complete:
    params: {args: {mode: complete}}
    expect:
      <<: *factors
      outputs: [{shape: [null, 4, 4]}, {shape: [null, 4, 3]}]
  wide:
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    expect:
      <<: *factors
      outputs: [{shape: [2, 2]}, {shape: [2, 5]}]
  gradient:
    inputs: {x: [[4, 1], [2, 5], [1, -1]]}
    call: ops.abs(ops.linalg.qr(x)[1])
    reference: np.abs(np.linalg.qr(x)[1])
    modes: [eager, grad]
    expect: {grad: {x: numeric}}
  nan:
    inputs: {x: [[nan], [1]]}
    call: ops.linalg.qr(x)[1]
    modes: [eager, symbolic]
    expect: {values: [[nan]]}
  unknown_mode:
    params: {args: {mode: raw}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
