title: glu splits an axis in two, and gates the first half by the sigmoid of the second
since: "3.7"
inputs:
  x: {shape: [null, 4, 6], range: [-3, 3]}
params: {axis: -1}
call: activations.glu(x)
reference: np.split(x, 2, axis)[0] * scipy.special.expit(np.split(x, 2, axis)[1])
cases:
  values:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [[2, 3, -inf, inf], [nan, 1, 0, nan], [inf, 1, 0, -200]]}
  axis:
    params: {axis: -2}
    call: activations.glu(x, axis=axis)
    also: [functional]
  unknown_split_axis:
    params: {axis: 0}
    call: activations.glu(x, axis=axis)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 4, 6]}
    known:
      - fails: raises
        when: {backend: jax, mode: traced}
        match: divisible by 2
        because: jax.nn.glu asserts that the size is even, which a symbolic size is not known to be.
        cause: jax-glu-refuses-unknown-split-size
        severity: edge
        owner: jax
      - fails: raises
        when: {backend: tensorflow, mode: traced}
        match: NoneType
        because: The backend takes the static size modulo 2 without allowing for None.
        cause: tensorflow-glu-refuses-unknown-split-size
        severity: edge
        owner: keras
      - fails: raises
        when: {backend: [torch, numpy], mode: traced}
        match: must be even|divisible by 2
        because: Shape inference stands in 83 for an unknown size, and that is odd.
        cause: stand-in-for-unknown-size-is-odd
        severity: edge
        owner: keras
  odd_size_is_refused:
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "divisible by 2|must be even"}}
  axis_out_of_range:
    call: activations.glu(x, axis=3)
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 4]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "unknown_split_axis", targets: [jax], modes: [traced], of: "raises", says: "AssertionError: axis size must be divisible by 2"}
  - {case: "unknown_split_axis", targets: [numpy], modes: [traced], of: "raises", says: "ValueError: axis size must be divisible by 2. Received: x.shape=(83, 4, 6) with axis=0"}
  - {case: "unknown_split_axis", targets: [tensorflow], modes: [traced], of: "raises", says: "TypeError: unsupported operand type(s) for %: 'NoneType' and 'int'"}
  - {case: "unknown_split_axis", targets: [torch], modes: [traced], of: "raises", says: "RuntimeError: Halving dimension must be even, but dimension 0 is size 83"}
