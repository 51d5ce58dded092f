title: eigh gives a Hermitian matrix's eigenvalues in ascending order, and eigenvectors as columns
since: "3.3"
inputs:
  x:
    values: [[[4, 1, 0], [1, -5, 2], [0, 2, 1]], [[9, -3, 1], [-3, 4, 0], [1, 0, 1]]]
    shape: [null, 3, 3]
call: ops.linalg.eigh(x)[0]
expect: {dtype: float32}
cases:
  eigenvalues:
    reference: np.linalg.eigvalsh(x)
    expect: {shape: [null, 3]}
  # A vector's sign is not fixed.
  eigenvectors:
    call: ops.linalg.eigh(x)[1]
    expect:
      shape: [null, 3, 3]
      holds:
        - np.abs(x @ result - result * np.linalg.eigvalsh(x)[:, None]) < 2e-5
        - np.abs(result.mT @ result - np.eye(3)) < 1e-5
  gradient:
    inputs: {x: [[2, 1, 0], [-1, -3, 1], [0.5, 0, 0]]}
    call: ops.linalg.eigh(x + ops.transpose(x))[0]
    reference: np.linalg.eigvalsh(x + x.T)
    modes: [eager, grad]
    expect: {grad: {x: numeric}}
  complex:
    inputs: {x: {values: [[2, 1-2j], [1+2j, -1]], dtype: complex64}}
    reference: np.linalg.eigvalsh(x)
    modes: [eager, symbolic]
  nan:
    inputs: {x: [[2, 1], [1, nan]]}
    modes: [eager]
    # LAPACK leaves the eigenvalues undefined, and NumPy's own are finite here.
    expect: {shape: [2]}
    compare: [shape, dtype]
    except:
      - when: {backend: tensorflow}
        expect: {raises: {type: Exception, match: not successful}}
        because: TensorFlow reports an iteration that does not converge, as it cannot on NaN. Check with `ops.isfinite` first.
      - when: {backend: torch, device: cuda}
        expect: {raises: {type: Exception, match: failed to converge}}
        because: On CUDA, torch reports an iteration that does not converge, as it cannot on NaN. Check with `ops.isfinite` first.
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
