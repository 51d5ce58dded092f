title: mish is x * tanh(softplus(x))
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.mish(x)
reference: x * np.tanh(np.logaddexp(x, 0))
known:
  - fails: raises
    when: {mode: symbolic}
    match: A KerasTensor
    because: mish calls the backend's convert_to_tensor without first checking for a symbolic input.
    cause: activations-convert-symbolic-inputs
    severity: serious
    owner: keras
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-200, -20, 20, 200, inf, nan]}
  tail:
    inputs: {x: [-20, -30, -60]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "edges", "empty", "values"], targets: [jax], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (fro ..."}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "edges", "empty", "values"], targets: [numpy, torch], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]", "edges", "empty", "values"], targets: [tensorflow], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operati ..."}
