title: categorical_crossentropy is minus the sum of label * log(probability) over the class axis
inputs:
  y: {values: [[0, 1, 0], [0.25, 0, 0.75]], shape: [null, 3]}
  p: {shape: [null, 3], range: [0.1, 0.9]}
params: {args: {}}
call: ops.categorical_crossentropy(y, p, **args)
reference: ref.losses.categorical(y, p, **args)
cases:
  values:
    matrix:
      args: [{}, {from_logits: True}]
    expect: {shape: [null], dtype: float32, grad: {p: numeric}}
  axis:
    inputs: {y: [[[0, 1], [1, 0], [0, 0]]], p: {shape: [1, 3, 2], range: [0.1, 0.9]}}
    matrix:
      args: [{axis: 1}, {axis: -2, from_logits: True}]
    known:
      - when: {backend: tensorflow, mode: [eager, traced, jit], args: [{axis: -2, from_logits: True}]}
        fails: raises
        match: Requires start <= limit
        because: Keras passes a negative axis on to TensorFlow's softmax_cross_entropy_with_logits, which takes none but -1.
        cause: tensorflow-crossentropy-refuses-negative-axis
        severity: serious
        owner: keras
  extreme_logits_and_nan:
    inputs: {y: [[1, 0], [1, 0], [1, 0]], p: [[-200, 100], [200, -100], [nan, 1]]}
    params: {args: {from_logits: True}}
  nan_probability:
    inputs: {p: [[0.5, nan, 0.25], [0.5, 0.25, 0.25]]}
    modes: [eager]
  certain_and_right:
    inputs: {y: [[0, 1]], p: [[0, 1]]}
    modes: [eager]
    expect: {values: [0]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
    known:
      - when: {backend: numpy, dtype: bfloat16, mode: eager}
        fails: dtype
        because: The numpy backend clips with Python floats, which NumPy promotes with bfloat16 to float32.
        cause: numpy-crossentropy-widens-bfloat16
        severity: edge
        owner: keras
  shapes_must_match:
    inputs: {p: {shape: [null, 4], range: [0.1, 0.9]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "axis[args={'axis': -2, 'from_logits': True}]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Range_device_/job:localhost/replica:0/task:0/device:CPU:0}} Requires start <= limit when delta > 0: 0/-2 [Op:Range] name:"}
  - {case: "axis[args={'axis': -2, 'from_logits': True}]", targets: [tensorflow], modes: [jit, traced], of: "raises", says: "ValueError: Requires start <= limit when delta > 0: 0/-2 for '{{node softmax_cross_entropy_with_logits/range}} = Range[Tidx=DT_INT32](softmax_cross_entropy_with_logits/range/start, softmax_cross_entropy_with_logits/range/limit, softmax_cross_entropy_with_logits/range/de ..."}
  - {case: "dtypes[dtype=bfloat16]", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float32"}
