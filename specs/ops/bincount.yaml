title: bincount counts each integer, or adds its weights
inputs:
  x: {values: [1, 3, 1, 0, 3, 1], dtype: int32}
params: {args: {}}
call: ops.bincount(x, **args)
reference: np.bincount(x, **args)
expect: {shape: [null], dtype: int32}
cases:
  counts:
    except:
      - {rule: jax_needs_static_shapes, when: {mode: jit}}
      - torch_reads_values_outside_the_compiler
    known:
      - when: {backend: jax, mode: traced}
        fails: raises
        match: _error_repr
        because: Keras rebuilds JAX's concretization error from a string, and that raises an error of its own.
        cause: jax-tracer-error-is-lost
        severity: minor
        owner: keras
      - when: {backend: [torch, numpy], mode: traced}
        fails: shape
        because: The backend counts a stand-in input, and reports that result's length as fixed.
        cause: stand-in-fixes-data-dependent-size
        severity: serious
        owner: keras
  minlength:
    matrix:
      args: [{minlength: 7}, {minlength: 2}]
    modes: [eager, symbolic]
  weights:
    params: {args: {weights: [0.5, 2, 1.25, -1, 3, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
    known:
      - when: {backend: jax, mode: eager}
        fails: raises
        match: not a valid JAX type
        because: The backend does not convert `weights` to a tensor, so it refuses a list.
        cause: jax-bincount-refuses-list-of-weights
        severity: edge
        owner: keras
  tensor_of_weights:
    inputs: {w: [0.5, nan, 1.25, -1, 3, 4]}
    call: ops.bincount(x, weights=w)
    reference: np.bincount(x, weights=w)
    modes: [eager, symbolic]
    expect: {dtype: float32}
    known:
      - when: {mode: symbolic}
        fails: raises
        match: A KerasTensor
        because: The operation keeps `weights` as a constant, so they cannot be symbolic.
        cause: symbolic-bincount-refuses-tensor-weights
        severity: serious
        owner: keras
  rows:
    inputs: {x: {values: [[1, 3, 1], [0, 3, 2]], dtype: int32}}
    modes: [eager, symbolic]
    expect: {shape: [2, null], values: [[0, 2, 0, 1], [1, 0, 1, 1]]}
  sparse:
    call: ops.convert_to_tensor(ops.bincount(x, sparse=True), sparse=False)
    modes: [eager]
    except:
      - when: {backend: [torch, numpy], mode: eager}
        expect: {raises: {type: ValueError, match: sparse=True}}
        because: The docstring offers `sparse` only on backends that have sparse tensors. Leave it off.
    known:
      - when: {backend: jax, mode: eager}
        fails: dtype
        because: The sparse path sums a float one-hot encoding, and never casts the counts back.
        cause: jax-sparse-bincount-gives-floats
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [uint8, int16]}
    inputs: {x: [2, 0, 2]}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0], dtype: int32}}
    params: {args: {minlength: 3}}
    modes: [eager, symbolic]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "counts", targets: [jax], modes: [traced], of: "raises", says: "AttributeError: 'str' object has no attribute '_error_repr'"}
  - {case: "counts", targets: [numpy], modes: [traced], of: "shape: output 0", says: "int32 [1]"}
  - {case: "counts", targets: [torch], modes: [traced], of: "shape: output 0", says: "int32 [2]"}
  - {case: "sparse", targets: [jax], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: "tensor_of_weights", targets: [jax], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a JAX function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operation (fro ..."}
  - {case: "tensor_of_weights", targets: [numpy, torch], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor is symbolic: it's a placeholder for a shape an a dtype. It doesn't have any actual numerical value. You cannot convert it to a NumPy array."}
  - {case: "tensor_of_weights", targets: [tensorflow], modes: [symbolic], of: "raises", says: "ValueError: A KerasTensor cannot be used as input to a TensorFlow function. A KerasTensor is a symbolic placeholder for a shape and dtype, used when constructing Keras Functional models or Keras Functions. You can only use it as input to a Keras layer or a Keras operati ..."}
  - {case: "weights", targets: [jax], modes: [eager], of: "raises", says: "TypeError: Argument '[0.5, 2, 1.25, -1, 3, 4]' of type '<class 'list'>' is not a valid JAX type"}
