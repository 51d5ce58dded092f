title: eig gives eigenvalues, and unit eigenvectors as columns
since: "3.1"
inputs:
  x: [[1, -2, 0], [3, 1, 1], [0, 1, 4]]
call: ops.linalg.eig(x)
cases:
  # Neither the order of the pairs nor a vector's phase is fixed.
  complex_pair:
    expect:
      outputs:
        - {shape: [3], dtype: complex64}
        - {shape: [3, 3], dtype: complex64}
      holds:
        - np.abs(x @ result[1] - result[1] * result[0]) < 1e-5
        - np.abs(np.linalg.norm(result[1], axis=0) - 1) < 1e-5
        - np.abs(np.poly(result[0]) - np.poly(x)) < 1e-4
    except:
      - when: {backend: tensorflow, mode: jit}
        expect: {raises: {type: InvalidArgumentError, match: "No registered 'Eig' OpKernel for XLA"}, unsupported: true}
        because: XLA has no kernel for Eig, and TensorFlow says so. Use `jit_compile=False`.
  real_eigenvalues:
    inputs: {x: {values: [[[2, 1], [0, 5]], [[1, 2], [3, 2]], [[4, 0], [1, -3]]], shape: [null, 2, 2]}}
    call: ops.sort(ops.real(ops.linalg.eig(x)[0]))
    modes: [eager, symbolic]
    expect: {shape: [null, 2], values: [[2, 5], [-1, 4], [-3, 4]]}
  nan:
    inputs: {x: [[2, 1], [1, nan]]}
    call: ops.real(ops.linalg.eig(x)[0])
    modes: [eager]
    expect: {holds: np.isnan(result).any()}
    except:
      - when: {backend: [tensorflow, torch, numpy]}
        expect: {raises: {type: Exception, match: not successful|infs or NaNs}}
        because: These frameworks refuse NaN with an error that says the input is invalid. Check with `ops.isfinite` first.
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
