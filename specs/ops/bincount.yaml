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
  minlength:
    matrix:
      args: [{minlength: 7}, {minlength: 2}]
    modes: [eager, symbolic]
  weights:
    params: {args: {weights: [0.5, 2, 1.25, -1, 3, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  tensor_of_weights:
    inputs: {w: [0.5, nan, 1.25, -1, 3, 4]}
    call: ops.bincount(x, weights=w)
    reference: np.bincount(x, weights=w)
    modes: [eager, symbolic]
    expect: {dtype: float32}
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
  dtypes:
    matrix: {dtype: [uint8, int16]}
    inputs: {x: [2, 0, 2]}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0], dtype: int32}}
    params: {args: {minlength: 3}}
    modes: [eager, symbolic]
