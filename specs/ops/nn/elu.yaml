title: elu is x above zero and alpha * (exp(x) - 1) below
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
params: {alpha: 1}
call: ops.elu(x)
reference: np.where(x > 0, x, alpha * np.expm1(x))
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -200, 0, 200, inf, nan]}
  alpha:
    params: {alpha: 0.4}
    call: ops.elu(x, alpha=alpha)
    also: [functional]
  near_zero:
    inputs: {x: [-1e-4, -1e-10]}
    modes: [eager]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
    except:
      - when: {backend: [tensorflow, openvino]}
        expect: {tolerance: {rtol: 1e-5, atol: 1.2e-7}}
        because: The docstring defines it as exp(x) - 1, which these two compute as written. That is exact to one rounding of 1.
  integers:
    inputs: {x: {values: [-3, 0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
