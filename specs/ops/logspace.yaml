title: logspace raises a base to evenly spaced powers
params: {args: {}}
call: ops.logspace(-1, 2, **args)
reference: np.logspace(-1, 2, **args)
laws:
  other_end: Its axis is a new one of the result.
  axis_out_of_range: Its axis is a new one of the result.
cases:
  scalars:
    matrix: {args: [{}, {num: 5, endpoint: False, base: 3}]}
    expect: {dtype: float32}
  tensors:
    inputs: {a: {shape: [null, 3]}, b: {shape: [null, 3], range: [1, 2]}}
    call: ops.logspace(a, b, 4, base=2)
    reference: np.logspace(a, b, 4, base=2)
    expect: {shape: [4, null, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  axis:
    inputs: {a: [0, -1, 1], b: [2, 1, -2]}
    call: ops.logspace(a, b, 4, axis=-1)
    reference: np.logspace(a, b, 4, axis=-1)
    except:
      - when: {backend: torch, mode: [eager, traced, jit]}
        expect: {raises: {type: ValueError, match: axis}}
        because: The docstring says that torch does not support `axis`. Move the first axis afterwards.
  nan:
    inputs: {a: [0, nan], b: [3, nan]}
    call: ops.logspace(a, b, 4)
    reference: np.logspace(a, b, 4)
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: ops.logspace(0, 4, 5, base=2, dtype=dtype)
    modes: [eager]
    expect: {values: [1, 2, 4, 8, 16], dtype: dtype}
