title: linspace spaces samples evenly between two ends
params: {args: {}}
call: ops.linspace(-1, 3, **args)
reference: np.linspace(-1, 3, **args)
laws:
  other_end: Its axis is a new one of the result.
  axis_out_of_range: Its axis is a new one of the result.
cases:
  scalars:
    matrix: {args: [{}, {num: 5, endpoint: False}]}
    expect: {dtype: float32}
  tensors:
    inputs: {a: {shape: [null, 3]}, b: {shape: [null, 3], range: [2, 5]}}
    call: ops.linspace(a, b, 4)
    reference: np.linspace(a, b, 4)
    expect: {shape: [4, null, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  axis:
    inputs: {a: [0, nan, 1], b: [3, 1, -2]}
    call: ops.linspace(a, b, 4, axis=-1)
    reference: np.linspace(a, b, 4, axis=-1)
    except:
      - when: {backend: torch, mode: [eager, traced, jit]}
        expect: {raises: {type: ValueError, match: axis}}
        because: The docstring says that torch does not support `axis`. Move the first axis afterwards.
  nan:
    inputs: {a: [0, nan], b: [3, nan]}
    call: ops.linspace(a, b, 4)
    reference: np.linspace(a, b, 4)
  step:
    matrix: {endpoint: [True, False]}
    call: "[ops.convert_to_tensor(part) for part in ops.linspace(-1, 3, 5, endpoint, retstep=True)]"
    reference: np.linspace(-1, 3, 5, endpoint, retstep=True)
    modes: [eager]
    compare: [shape, values]
  few_samples:
    matrix: {num: [0, 1]}
    call: ops.linspace(-1, 3, num)
    reference: np.linspace(-1, 3, num)
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    call: ops.linspace(0, 8, 5, dtype=dtype)
    modes: [eager]
    expect: {values: [0, 2, 4, 6, 8], dtype: dtype}
  negative_count:
    params: {args: {num: -1}}
    modes: [eager]
    expect: {raises: {type: Exception, match: non-negative}}
