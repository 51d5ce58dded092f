title: histogram counts values in equal bins, of which the last includes its right edge
since: "3.6"
inputs:
  x: [0, 0.3, 1.1, 1.2, 2.7, 4.9, 5, 3.3]
params: {args: {}}
call: ops.histogram(x, **args)
reference: np.histogram(x, **args)
expect: {dtype: float32}
cases:
  ten_bins_over_the_data:
    known:
      - &integer_counts
        when: {backend: numpy, mode: [eager, traced]}
        fails: dtype
        match: int64
        because: The backend returns NumPy's int64 counts, where the symbolic call and the other backends give floats.
        cause: numpy-histogram-counts-are-int64
        severity: serious
        owner: keras
  bins_and_range:
    params: {args: {bins: 3, range: (1, 4)}}
    known: [*integer_counts]
  on_the_edges:
    inputs: {x: [0, 1, 1, 2, 3, 4]}
    params: {args: {bins: 4}}
    modes: [eager, symbolic]
    known: [*integer_counts]
  constant:
    inputs: {x: [2, 2, 2]}
    params: {args: {bins: 3}}
    modes: [eager, symbolic]
    known: [*integer_counts]
  integers:
    inputs: {x: {values: [0, 1, 1, 3], dtype: int32}}
    params: {args: {bins: 2}}
    modes: [eager, symbolic]
    known:
      - when: {backend: torch, mode: eager}
        fails: raises
        match: not implemented for 'Int'
        because: torch.histogram takes only floats, and the backend does not cast.
        cause: torch-histogram-refuses-integers
        severity: serious
        owner: keras
      - *integer_counts
      - when: {mode: symbolic}
        fails: dtype
        because: The symbolic call repeats the input's dtype, though the edges are fractions.
        cause: symbolic-histogram-edges-stay-integers
        severity: serious
        owner: keras
  nan_is_in_no_bin:
    inputs: {x: [nan, 1.5, inf, 3.5, 3]}
    params: {args: {bins: 2, range: (0, 4)}}
    modes: [eager, symbolic]
    known: [*integer_counts]
  refusals:
    matrix:
      args: [{bins: -1}, {range: (4, 1)}]
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "integers", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "int32"}
  - {case: "integers", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 1", says: "int32"}
  - {case: "integers", targets: [numpy], modes: [eager], of: "dtype: output 1", says: "float64"}
  - {case: "integers", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: \"histogramdd\" not implemented for 'Int'"}
  - {case: ["bins_and_range", "ten_bins_over_the_data"], targets: [numpy], modes: [eager, traced], of: "dtype: output 0", says: "int64"}
  - {case: ["constant", "integers", "nan_is_in_no_bin", "on_the_edges"], targets: [numpy], modes: [eager], of: "dtype: output 0", says: "int64"}
