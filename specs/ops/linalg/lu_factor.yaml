title: lu_factor packs L and U into one matrix, and gives the row swaps
since: "3.1"
inputs:
  x: [[1, 2, 0], [2, 1, 5], [4, -1, 3]]
call: ops.linalg.lu_factor(x)
cases:
  factors:
    call: ops.linalg.lu_factor(x)[0]
    reference: scipy.linalg.lu_factor(x)[0]
    expect: {dtype: float32, grad: {x: numeric}}
    except:
      - when: {backend: tensorflow, mode: jit}
        expect: {raises: {type: InvalidArgumentError, match: "No registered 'Lu' OpKernel for XLA"}, unsupported: true}
        because: XLA has no kernel for Lu, and TensorFlow says so. Use `jit_compile=False`.
      - when: {backend: tensorflow, mode: grad}
        expect: {raises: {type: LookupError, match: "no entry for: Lu"}, unsupported: true}
        because: TensorFlow defines no gradient for Lu, and says so. Use `ops.linalg.solve`, which has one.
  pivots:
    call: ops.linalg.lu_factor(x)[1]
    reference: scipy.linalg.lu_factor(x)[1]
    expect: {dtype: int32}
    except:
      - when: {backend: tensorflow, mode: jit}
        expect: {raises: {type: InvalidArgumentError, match: "No registered 'Lu' OpKernel for XLA"}, unsupported: true}
        because: XLA has no kernel for Lu, and TensorFlow says so. Use `jit_compile=False`.
      - when: {backend: tensorflow, mode: eager}
        expect: {values: "scipy.linalg.lu(x, p_indices=True)[0]"}
        because: On TensorFlow the pivots are a permutation and not a sequence of swaps, as Keras's own test expects. There `x` is `(L @ U)[pivots]`.
  unknown_batch:
    inputs: {x: {values: [[[4, 1], [2, 3]], [[5, -2], [1, 3]], [[2, 0], [1, 1]]], shape: [null, 2, 2]}}
    modes: [eager, symbolic]
    expect:
      outputs:
        - {shape: [null, 2, 2], values: [[[4, 1], [0.5, 2.5]], [[5, -2], [0.2, 3.4]], [[2, 0], [0.5, 1]]]}
        - {shape: [null, 2], values: [[0, 1], [0, 1], [0, 1]]}
  nan:
    inputs: {x: [[4, nan], [2, 3]]}
    call: ops.linalg.lu_factor(x)[0]
    modes: [eager, symbolic]
    expect: {values: [[4, nan], [0.5, nan]]}
    except:
      - when: {backend: numpy, mode: eager}
        expect: {raises: {type: ValueError, match: infs or NaNs}}
        because: SciPy refuses NaN with an error that says so. Check with `ops.isfinite` first.
  vector:
    inputs: {x: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
