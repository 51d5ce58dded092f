title: angle is the argument of a complex number, and 0 or pi for a real one
since: "3.10"
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.angle(x)
reference: np.angle(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32}
  edges:
    inputs: {x: [-inf, -2, 0, 2, inf]}
  nan:
    inputs: {x: [nan, -1]}
    known:
      - fails: values
        when: {backend: tensorflow, mode: [eager, jit]}
        because: For a real input tf.math.angle only tests `x < 0`, so NaN gives 0.
        cause: tensorflow-angle-of-nan-is-zero
        severity: edge
        owner: tensorflow
  complex:
    inputs: {x: {values: [1+3j, -2+5j, -4-3j, 3-2j, 2j, -1, 0], dtype: complex64}}
    expect: {dtype: float32}
    known:
      - fails: dtype
        when: {mode: symbolic}
        because: Angle's output spec promotes the input's dtype with float, which leaves it complex.
        cause: symbolic-real-results-stay-complex
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.angle(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "complex", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "complex64"}
  - {case: "nan", targets: [tensorflow], modes: [eager, jit], of: "values: output 0", says: "float32", at: "0", gives: [0]}
