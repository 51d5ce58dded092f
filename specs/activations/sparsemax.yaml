title: sparsemax projects logits onto the probability simplex along an axis
since: "3.8"
inputs:
  x: {shape: [null, 3, 4], range: [-1, 1]}
params: {axis: -1}
call: activations.sparsemax(x)
reference: ref.unary.sparsemax(x, axis)
known:
  - fails: raises
    when: {mode: [symbolic, functional]}
    match: A KerasTensor
    because: sparsemax calls the backend's convert_to_tensor without first checking for a symbolic input.
    cause: activations-convert-symbolic-inputs
    severity: serious
    owner: keras
cases:
  values:
    expect: {shape: [null, 3, 4], dtype: float32}
  edges:
    inputs: {x: [[2, 2, 2], [1000, 1000, -inf], [-50, -50.5, -60], [0, 5, 0]]}
  axis:
    params: {axis: -2}
    call: activations.sparsemax(x, axis=axis)
    also: [functional]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  all_nan:
    inputs: {x: [[nan, nan, nan], [0, 0.5, 1]]}
    modes: [eager]
  nan:
    inputs: {x: [[nan, 1, 2], [0, 0.5, 1]]}
    modes: [eager]
    known:
      - fails: values
        because: NaN fails the test for the support, so its neighbours are normalised without it (jax, numpy) or the support is empty and they become infinite (tensorflow, torch).
        cause: sparsemax-loses-nan
        severity: edge
        owner: keras
  large_logits:
    inputs: {x: [1e8, 0, 0]}
    modes: [eager]
    known:
      - fails: values
        because: No backend subtracts the maximum first, so `x - (x - 1)` rounds to 0, the support is empty and the threshold divides by zero.
        cause: sparsemax-fails-on-large-logits
        severity: edge
        owner: keras
  axis_out_of_range:
    call: activations.sparsemax(x, axis=3)
    # A symbolic input is refused whatever the axis, so that mode would pass for the wrong reason.
    modes: [eager]
    expect: {raises: {type: Exception, match: "out of bounds|out of range"}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-1, 1]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "axis", targets: [jax], modes: [functional, symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (fro ..."}
  - {case: "axis", targets: [numpy, torch], modes: [functional, symbolic], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
  - {case: "axis", targets: [tensorflow], modes: [functional, symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operati ..."}
  - {case: "large_logits", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-2", gives: [inf, inf, inf]}
  - {case: "nan", targets: [jax, numpy], modes: [eager], of: "values: output 0", says: "float32", at: "1-2", gives: [0, 1]}
  - {case: "nan", targets: [tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "1-2", gives: [inf, inf]}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "edges", "empty", "values"], targets: [jax], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (fro ..."}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "edges", "empty", "values"], targets: [numpy, torch], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "edges", "empty", "values"], targets: [tensorflow], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operati ..."}
