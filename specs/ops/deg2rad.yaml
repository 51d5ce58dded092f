title: deg2rad multiplies by pi / 180
since: "3.11"
inputs:
  x: {shape: [null, 5], range: [-360, 360]}
call: ops.deg2rad(x)
reference: np.deg2rad(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -180, 0, 720, 3e38, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.deg2rad(x.astype(float))
    expect: {dtype: floating(dtype)}
    known:
      - fails: values
        when: {backend: numpy, mode: eager, dtype: bool}
        because: The backend casts the result and not the input, and NumPy computes booleans in float16.
        cause: numpy-angle-conversion-of-booleans-is-coarse
        severity: edge
        owner: keras
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=bool]", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-1 4 7-8", gives: [0.01745605, 0.01745605, 0.01745605, 0.01745605, 0.01745605]}
