title: gammainc is the regularized lower incomplete gamma function
since: "3.16"
inputs:
  a: {shape: [null, 1, 3], range: [1, 4]}
  b: {shape: [4, 1], range: [1, 5]}
call: ops.gammainc(a, b)
reference: scipy.special.gammainc(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {b: numeric}}
  domain_edges:
    inputs: {a: [nan, 2, 2, 2, -1, 2], b: [1, nan, 0, inf, 1, -1]}
  large_shape:
    inputs: {a: [50, 50, 50], b: [40, 50, 65]}
    modes: [eager, symbolic]
    except:
      - when: {backend: jax, device: cuda}
        expect: {tolerance: {rtol: 5e-5, atol: 0}}
        because: XLA scales its series by exp(a * log(b) - b - lgamma(a)). Those terms' sizes add up to about 400, so an error of 2**-23 in each, which CUDA's logarithm may have, moves the result by 5e-5 of itself.
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  promotes:
    inputs:
      a: {values: [1, 2, 7], dtype: int32}
      b: {values: [1.5, 2, 0.25], dtype: float16}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  python_float_keeps_dtype:
    inputs: {a: {values: [0.25, 1.25, 3], dtype: float16}}
    call: ops.gammainc(a, 0.5)
    reference: scipy.special.gammainc(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
