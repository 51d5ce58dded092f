title: erfinv inverts erf, and is infinite at -1 and 1
since: "3.1"
inputs:
  x: {shape: [null, 5], range: [-0.9, 0.9]}
call: ops.erfinv(x)
reference: scipy.special.erfinv(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1.5, -1, 0, 0.999, 1, 1.5, nan]}
  next_to_one:
    inputs: {x: [-0.99999994, 0.99999994]}
    modes: [eager]
    known:
      - fails: values
        when: {backend: tensorflow}
        because: The backend clips float32 inputs to within 1 - 1e-7, which moves the last number below 1.
        cause: tensorflow-erfinv-clips-next-to-one
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [-1, 1]}}
    modes: [eager, symbolic]
    reference: scipy.special.erfinv(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "next_to_one", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-1", gives: [-3.743921, 3.743921]}
