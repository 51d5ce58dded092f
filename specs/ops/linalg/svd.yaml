title: svd factors a matrix into orthonormal vectors and descending singular values
since: "3.1"
inputs:
  x: {shape: [null, 4, 3]}
params: {args: {}}
call: ops.linalg.svd(x, **args)
cases:
  # The signs of the vectors are not fixed.
  full:
    expect: &factors
      outputs:
        - {shape: [null, 4, 4], dtype: float32}
        - {shape: [null, 3], dtype: float32}
        - {shape: [null, 3, 3], dtype: float32}
      holds:
        - np.abs(result[1] - np.linalg.svdvals(x)) < 1e-5
        - np.abs(result[0][..., :3] * result[1][..., None, :] @ result[2] - x) < 1e-5
        - np.abs(result[0].mT @ result[0] - np.eye(result[0].shape[-1])) < 1e-5
        - np.abs(result[2] @ result[2].mT - np.eye(3)) < 1e-5
  reduced:
    inputs: {x: {shape: [3, 5]}}
    params: {args: {full_matrices: False}}
    expect:
      <<: *factors
      outputs: [{shape: [3, 3]}, {shape: [3]}, {shape: [3, 5]}]
  values_alone:
    params: {args: {compute_uv: False}}
    reference: np.linalg.svdvals(x)
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  nan:
    inputs: {x: [[2, 1], [1, nan]]}
    params: {args: {compute_uv: False}}
    modes: [eager]
    expect: {holds: np.isnan(result).any()}
    except:
      - when: {backend: [torch, numpy], device: [cpu, metal]}
        expect: {raises: {type: Exception, match: converge}}
        because: These frameworks report an SVD that does not converge, as it cannot on NaN. Check with `ops.isfinite` first.
  vector:
    inputs: {x: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
