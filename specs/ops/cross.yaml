title: cross gives the cross product of vectors along an axis
inputs:
  a: {shape: [null, 3]}
  b: {shape: [null, 3]}
params: {args: {}}
call: ops.cross(a, b, **args)
reference: np.cross(a, b, **args)
expect: {dtype: float32}
cases:
  last_axis:
    expect: {shape: [null, 3], grad: {a: numeric, b: numeric}}
  axis:
    inputs: {a: {shape: [3, 4]}, b: {shape: [3, 4]}}
    params: {args: {axis: 0}}
  an_axis_each:
    inputs: {a: {shape: [3, 2, 4]}, b: {shape: [2, 3, 4]}}
    params: {args: {axisa: 0, axisb: 1, axisc: -2}}
    except:
      - when: {backend: torch, mode: [eager, traced, jit]}
        expect: {raises: {type: ValueError, match: does not support `axisa`}}
        because: The docstring says that torch lacks `axisa`, `axisb` and `axisc`. Move the axes and use `axis`.
  square:
    inputs: {a: {shape: [3, 3]}, b: {shape: [3, 3]}}
    modes: [eager, symbolic]
  broadcasts:
    inputs: {a: {shape: [4, 2, 3]}, b: {shape: [3]}}
    modes: [eager, symbolic]
  two_components:
    inputs: {a: [[1, 2], [3, 5]], b: [[4, 1], [2, 2]]}
    modes: [eager, symbolic]
    expect: {values: [-7, -4]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {a: [1, 2, 3], b: [4, -1, 2]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan:
    inputs: {a: [nan, 2, 3], b: [4, -1, 2]}
  four_components:
    inputs: {a: {shape: [4]}, b: {shape: [4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "2 or 3|3-element"}}
