title: pinv inverts the singular values above a cutoff, and drops the rest
since: "3.15"
inputs:
  x: {values: [[[4, 1, 0], [2, 5, 1]], [[0, 2, 1], [3, 0, -1]]], shape: [null, 2, 3]}
params: {args: {}}
call: ops.linalg.pinv(x, **args)
reference: np.linalg.pinv(x, **args)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 3, 2], grad: {x: numeric}}
  cutoff_is_relative:
    inputs: {x: [[4, 0], [0, 0.5], [0, 0]]}
    params: {args: {rcond: 0.2}}
  rank_deficient:
    inputs: {x: [[1, 2], [2, 4], [3, 6]]}
    modes: [eager, symbolic]
  nan:
    inputs: {x: [[2, 1], [1, nan]]}
    modes: [eager]
    expect: {values: [[nan, nan], [nan, nan]]}
    except:
      - when: {backend: [torch, numpy], device: [cpu, metal]}
        expect: {raises: {type: Exception, match: converge}}
        because: These frameworks report an SVD that does not converge, as it cannot on NaN. Check with `ops.isfinite` first.
  vector:
    inputs: {x: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "rank >= 2|at least (2|two)|2 or more dimensions"}}
