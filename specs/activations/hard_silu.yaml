title: hard_silu and hard_swish are 0 below -3, x above 3, and x * (x + 3) / 6 between
since: "3.1"
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.hard_silu(x)
reference: np.where(x < -3, 0, x * np.clip(x + 3, 0, 6) / 6)
known:
  - fails: raises
    when: {mode: symbolic}
    match: A KerasTensor
    because: hard_silu calls the backend's convert_to_tensor without first checking for a symbolic input.
    cause: activations-convert-symbolic-inputs
    severity: serious
    owner: keras
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-1e30, -3, -1.5, 3, 1e30, inf, nan]}
  negative_infinity:
    inputs: {x: [-inf]}
    modes: [eager]
    known:
      - fails: values
        because: Every backend multiplies x by hard_sigmoid(x), and -inf times 0 is NaN where the documentation says 0.
        cause: hard-silu-of-negative-infinity-is-nan
        severity: edge
        owner: keras
  hard_swish:
    call: activations.hard_swish(x)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "negative_infinity", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [nan]}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "dtypes[dtype=int32]", "edges", "empty", "hard_swish", "values"], targets: [jax], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (fro ..."}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "dtypes[dtype=int32]", "edges", "empty", "hard_swish", "values"], targets: [numpy, torch], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "dtypes[dtype=int32]", "edges", "empty", "hard_swish", "values"], targets: [tensorflow], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operati ..."}
