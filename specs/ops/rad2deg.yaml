title: rad2deg multiplies by 180 / pi
since: "3.14"
inputs:
  x: {shape: [null, 5], range: [-7, 7]}
call: ops.rad2deg(x)
reference: np.rad2deg(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -3.1415927, 0, 5e36, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.rad2deg(x.astype(float))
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
  - {case: "dtypes[dtype=bool]", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-1 4 7-8", gives: [57.28125, 57.28125, 57.28125, 57.28125, 57.28125]}
