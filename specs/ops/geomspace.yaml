title: geomspace goes from one end to the other by a constant factor
since: "3.14"
params: {args: {}}
call: ops.geomspace(0.5, 40, **args)
reference: np.geomspace(0.5, 40, **args)
laws:
  other_end: Its axis is a new one of the result.
  axis_out_of_range: Its axis is a new one of the result.
cases:
  scalars:
    matrix: {args: [{}, {num: 5, endpoint: False}]}
    expect: {dtype: float32}
  tensors:
    inputs: {a: {shape: [null, 3], range: [1, 2]}, b: {shape: [null, 3], range: [3, 9]}}
    call: ops.geomspace(a, b, 4)
    reference: np.geomspace(a, b, 4)
    expect: {shape: [4, null, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  axis:
    inputs: {a: [1, 2, 8], b: [8, 54, 1]}
    call: ops.geomspace(a, b, 4, axis=-1)
    reference: np.geomspace(a, b, 4, axis=-1)
    except:
      - when: {backend: torch, mode: [eager, traced, jit]}
        expect: {raises: {type: ValueError, match: axis}}
        because: The docstring says that torch does not support `axis`. Move the first axis afterwards.
  negative_ends_and_nan:
    inputs: {a: [-1, nan], b: [-8, nan]}
    call: ops.geomspace(a, b, 4)
    expect: {values: [[-1, nan], [-2, nan], [-4, nan], [-8, nan]]}
  signs_along_the_last_axis:
    inputs: {a: [1, -1], b: [8, -8]}
    call: ops.geomspace(a, b, 2, axis=1)
    modes: [eager]
    expect: {values: [[1, 8], [-1, -8]]}
    except:
      - when: {backend: torch}
        expect: {raises: {type: ValueError, match: axis}}
        because: The docstring says that torch does not support `axis`. Move the first axis afterwards.
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: ops.geomspace(1, 4, 3, dtype=dtype)
    modes: [eager]
    expect: {values: [1, 2, 4], dtype: dtype}
