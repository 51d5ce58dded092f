title: squeeze removes axes of size 1
inputs:
  x: {shape: [null, 1, 3, 1, 1]}
params: {args: {axis: -2}}
call: ops.squeeze(x, **args)
reference: np.squeeze(x, **args)
cases:
  main:
    expect: {shape: [null, 1, 3, 1], dtype: float32, grad: {x: numeric}}
  several_axes:
    params: {args: {axis: (-1, 1)}}
    expect: {shape: [null, 3, 1]}
  all_axes_with_nan:
    inputs: {x: [[[nan], [inf], [-inf]]]}
    params: {args: {}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  axis_longer_than_one:
    params: {args: {axis: 2}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: "Cannot squeeze|not equal to one"}}
    known:
      - when: {backend: torch, mode: eager}
        fails: raises
        match: nothing was raised
        because: torch.squeeze skips an axis that is longer than 1, and Keras does not check it.
        cause: torch-squeeze-accepts-long-axis
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "axis_longer_than_one", targets: [torch], modes: [eager], of: "raises", says: "float32 of shape [2, 1, 3, 1, 1]"}
  - {case: "axis_longer_than_one", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [2, 1, 3, 1, 1]", gives: [-0.8308206, -0.1777032, 0.6913964, 0.431899, -0.7609625, 0.932505]}
