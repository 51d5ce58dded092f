title: i0 is the modified Bessel function of the first kind and order 0
since: "3.14"
inputs:
  x: {shape: [null, 5], range: [-5, 5]}
call: ops.i0(x)
reference: scipy.special.i0(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-50, -8, 0, 8, 8.5, 80, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: scipy.special.i0(x.astype(float))
    expect: {dtype: floating(dtype)}
    known:
      - fails: raises
        when: {backend: tensorflow, mode: eager, dtype: bfloat16}
        match: BesselI0
        because: TensorFlow has no bfloat16 kernel for BesselI0, and the backend does not widen the input.
        cause: tensorflow-i0-refuses-bfloat16
        severity: edge
        owner: keras
      - fails: values
        when: {backend: numpy, mode: eager, dtype: float16}
        because: np.i0 sums its Chebyshev series in float16, and the roundings add up to two units in the last place.
        cause: numpy-i0-mishandles-half-precision
        severity: edge
        owner: keras
      - fails: dtype
        when: {backend: numpy, mode: eager, dtype: bfloat16}
        because: np.i0 widens a dtype that it does not know as a float to float64, and the backend does not cast back.
        cause: numpy-i0-mishandles-half-precision
        severity: edge
        owner: keras
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=bfloat16]", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "dtypes[dtype=bfloat16]", targets: [tensorflow], modes: [eager], of: "raises", says: "NotFoundError: Could not find device for node: {{node BesselI0}} = BesselI0[T=DT_BFLOAT16]"}
  - {case: "dtypes[dtype=float16]", targets: [numpy], modes: [eager], of: "values: output 0", says: "float16", at: "9", gives: [26.92188]}
