title: absolute gives the magnitude of each element
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.absolute(x)
reference: np.abs(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -3e38, -0.0, 0, inf, nan]}
  complex:
    inputs: {x: {values: [3+4j, -1+0.5j, -2j], dtype: complex64}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
    known:
      - fails: dtype
        when: {mode: symbolic}
        because: Absolute's output spec copies the input's dtype, although a magnitude is real.
        cause: symbolic-real-results-stay-complex
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool, uint8]}
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "complex", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "complex64"}
