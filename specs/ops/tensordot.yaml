title: tensordot sums products over the paired axes
inputs:
  a: {shape: [null, 3, 4]}
  b: {shape: [3, 4, 5]}
params: {args: {}}
call: ops.tensordot(a, b, **args)
reference: np.tensordot(a, b, **args)
expect: {dtype: float32}
cases:
  last_two_with_first_two:
    expect: {shape: [null, 5], grad: {a: numeric, b: numeric}}
  listed_axes:
    inputs: {b: {shape: [4, 5, 3]}}
    params: {args: {axes: [[1, -1], [2, 0]]}}
  other_forms:
    inputs: {b: {shape: [4, 5, 3]}}
    matrix:
      args: [{axes: 0}, {axes: 1}, {axes: (1, 2)}]
    modes: [eager, symbolic]
    known:
      - when: {mode: symbolic, args: {axes: (1, 2)}}
        fails: raises
        match: not iterable
        because: The symbolic call takes only sequences in a pair of axes, though every backend takes two integers.
        cause: symbolic-tensordot-refuses-pair-of-integers
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {a: [[1, 0, 1], [0, 1, 0]], b: [[1, 1, 1], [0, 1, 0]]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  integers_are_exact:
    inputs: {a: {values: [4097, 0], dtype: int32}, b: {values: [4097, 1], dtype: int32}}
    params: {args: {axes: 1}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
    known:
      - {rule: multiplies_integers_as_floats, when: {backend: torch}}
  nan_and_infinities:
    inputs: {a: [[nan, 1], [inf, 1], [2, 3]], b: [[0, 1], [1, 1]]}
    params: {args: {axes: 1}}
  sizes_differ:
    inputs: {b: {shape: [4, 3, 5]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "contract(ing|ed) dimensions|shape-mismatch"}}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: nothing was raised
        because: With an integer `axes`, the symbolic call compares no sizes.
        cause: symbolic-tensordot-accepts-unequal-sizes
        severity: minor
        owner: keras
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        match: nothing was raised
        because: tf.tensordot flattens the summed axes, so it accepts (3, 4) against (4, 3).
        cause: tensorflow-tensordot-accepts-unequal-sizes
        severity: minor
        owner: tensorflow
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "integers_are_exact", targets: [torch], modes: [eager], of: "values: output 0", says: "int32", at: "0", gives: [16785408]}
  - {case: "other_forms[args={'axes': (1, 2)}]", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "TypeError: 'int' object is not iterable"}
  - {case: "sizes_differ", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape [null, 5]"}
  - {case: "sizes_differ", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 [null, 5]"}
  - {case: "sizes_differ", targets: [tensorflow], modes: [eager], of: "raises", says: "float32 of shape [2, 5]"}
  - {case: "sizes_differ", targets: [tensorflow], modes: [eager], of: "result: output 0", says: "float32 [2, 5]", gives: [0.8188086, -0.565051, 1.124989, 2.191234, 0.6091644, -0.1724831, -0.7304018, 0.5321586, -1.318687, 1.176446]}
