title: nonzero gives the positions of the elements that are not zero, one tensor per axis
inputs:
  x: [[0, 2, 0], [-3, 0, 4]]
# `list` evens out a tuple and a stacked tensor, which only `is_a_tuple` tells apart.
call: list(ops.nonzero(x))
reference: np.nonzero(x)
cases:
  main:
    expect: {shape: [null], dtype: int32}
    except: [jax_needs_static_shapes]
    known:
      - jax_tracer_error_is_lost
      - when: {backend: [torch, numpy], mode: traced}
        fails: shape
        because: Shape inference runs the op on a stand-in array, and takes that array's count for a fixed size.
        cause: stand-in-fixes-data-dependent-size
        severity: serious
        owner: keras
  is_a_tuple:
    call: ops.nonzero(x)
    modes: [eager]
    known:
      - when: {backend: torch}
        fails: outputs
        because: The positions come stacked in one tensor, where the symbolic call and the other backends give a tuple.
        cause: torch-nonzero-is-not-a-tuple
        severity: serious
        owner: keras
  nan_counts_and_negative_zero_does_not:
    inputs: {x: [nan, -0.0, inf, 0]}
    modes: [eager]
  all_zeros:
    inputs: {x: [[0, 0], [0, 0]]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {values: [[0, 1, 0], [1, 0, 1]]}}
    modes: [eager, symbolic]
    expect: {shape: [null], dtype: int32}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "is_a_tuple", targets: [torch], modes: [eager], of: "outputs", says: "1"}
  - {case: "is_a_tuple", targets: [torch], modes: [eager], of: "result: output 0", says: "int32 [2, 3]", gives: [0, 1, 1, 1, 0, 2]}
  - {case: "main", targets: [jax], modes: [traced], of: "raises", says: "AttributeError: 'str' object has no attribute '_error_repr'"}
  - {case: "main", targets: [numpy], modes: [traced], of: "shape: output 0", says: "int32 [0]"}
  - {case: "main", targets: [numpy], modes: [traced], of: "shape: output 1", says: "int32 [0]"}
  - {case: "main", targets: [torch], modes: [traced], of: "shape: output 0", says: "int32 [6]"}
  - {case: "main", targets: [torch], modes: [traced], of: "shape: output 1", says: "int32 [6]"}
