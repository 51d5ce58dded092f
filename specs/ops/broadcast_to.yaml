title: broadcast_to repeats a tensor along new leading axes and along axes of size 1
inputs:
  x: {shape: [3, 1]}
params: {to: (2, 3, 4)}
call: ops.broadcast_to(x, to)
reference: np.broadcast_to(x, to)
cases:
  main:
    expect: {shape: [2, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf, 1]}
  integer_shape:
    inputs: {x: [7]}
    params: {to: 3}
    modes: [eager, symbolic]
    known:
      - when: {mode: symbolic}
        fails: raises
        match: not iterable
        because: The docstring allows an integer for the shape, but the symbolic call iterates over it.
        cause: broadcast-to-refuses-integer-shape
        severity: edge
        owner: keras
      - when: {backend: [tensorflow, torch], mode: eager}
        fails: raises
        match: must be a vector|must be tuple of ints
        because: The integer goes straight to a framework function that wants a sequence.
        cause: broadcast-to-refuses-integer-shape
        severity: edge
        owner: keras
  empty:
    params: {to: (3, 0)}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  incompatible:
    params: {to: (2, 4)}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast(ing| shape| together)|Incompatible shapes|must match the existing size"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "integer_shape", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "TypeError: 'int' object is not iterable"}
  - {case: "integer_shape", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__BroadcastTo_device_/job:localhost/replica:0/task:0/device:CPU:0}} shape must be a vector of {int32,int64}, got shape [] [Op:BroadcastTo] name:"}
  - {case: "integer_shape", targets: [torch], modes: [eager], of: "raises", says: "TypeError: broadcast_to(): argument 'size' (position 2) must be tuple of ints, not int"}
