title: digitize gives each value's bin, and an edge belongs to the bin on its right
inputs:
  x: {values: [[-3, 0, 0.5], [1, 4, 9]], shape: [null, 3]}
  bins: [0, 1, 2.5, 4]
call: ops.digitize(x, bins)
reference: np.digitize(x, bins)
expect: {dtype: int32}
cases:
  edges:
    expect: {shape: [null, 3]}
    known:
      - when: {backend: tensorflow, mode: [traced, jit]}
        fails: raises
        match: Iterating over a symbolic
        because: The backend turns the edges into Python floats, which a graph tensor cannot give.
        cause: tensorflow-digitize-does-not-trace
        severity: serious
        owner: keras
  list_of_edges:
    call: ops.digitize(x, [0, 1, 2.5, 4])
    known:
      - when: {mode: symbolic}
        fails: raises
        match: no attribute 'shape'
        because: The symbolic call reads `bins.shape`, though every backend takes a list.
        cause: symbolic-digitize-refuses-list-of-edges
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [-3, 0, 2, 9], bins: [0, 2, 4]}
    modes: [eager, symbolic]
  integers_between_fractions:
    inputs: {x: {values: [0, 1, 2], dtype: int32}, bins: [0.5, 1.5]}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf]}
    known:
      - when: {backend: tensorflow, mode: [traced, jit]}
        fails: raises
        match: Iterating over a symbolic
        because: The backend turns the edges into Python floats, which a graph tensor cannot give.
        cause: tensorflow-digitize-does-not-trace
        severity: serious
        owner: keras
  edges_with_two_axes:
    inputs: {bins: [[0, 1], [2, 3]]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "1D array|1.dimension|too deep"}}
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: TypeError, match: Python scalars}}
        because: Nothing checks the rank of the edges, so the call is refused only when a row is turned into a float.
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "list_of_edges", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "AttributeError: 'list' object has no attribute 'shape'"}
  - {case: ["edges", "nan_and_infinities"], targets: [tensorflow], modes: [jit, traced], of: "raises", says: "OperatorNotAllowedInGraphError: Iterating over a symbolic `tf.Tensor` is not allowed. You can attempt the following resolutions to the problem: If you are running in Graph mode, use Eager execution mode or decorate this function with @tf.function. If you are using AutoG ..."}
