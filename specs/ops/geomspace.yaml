title: geomspace goes from one end to the other by a constant factor
since: "3.14"
params: {args: {}}
call: ops.geomspace(0.5, 40, **args)
reference: np.geomspace(0.5, 40, **args)
cases:
  scalars:
    matrix: {args: [{}, {num: 5, endpoint: False}]}
    expect: {dtype: float32}
  tensors:
    inputs: {a: {shape: [null, 3], range: [1, 2]}, b: {shape: [null, 3], range: [3, 9]}}
    call: ops.geomspace(a, b, 4)
    reference: np.geomspace(a, b, 4)
    expect: {shape: [4, null, 3], dtype: float32, grad: {a: numeric, b: numeric}}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: cannot include zero}
  axis:
    inputs: {a: [1, 2, 8], b: [8, 54, 1]}
    call: ops.geomspace(a, b, 4, axis=-1)
    reference: np.geomspace(a, b, 4, axis=-1)
    except:
      - when: {backend: torch, mode: [eager, traced, jit]}
        expect: {raises: {type: ValueError, match: axis}}
        because: The docstring says that torch does not support `axis`. Move the first axis afterwards.
    known:
      - {rule: numpy_traces_on_blank_arrays, match: cannot include zero}
      - when: {backend: tensorflow, mode: [eager, traced, jit]}
        fails: raises
        match: Incompatible shapes|Dimensions must be equal
        because: The backend multiplies by the sign of `start` along the last axis, even when that axis holds the samples.
        cause: tensorflow-geomspace-misplaces-signs
        severity: serious
        owner: keras
  negative_ends_and_nan:
    inputs: {a: [-1, nan], b: [-8, nan]}
    call: ops.geomspace(a, b, 4)
    expect: {values: [[-1, nan], [-2, nan], [-4, nan], [-8, nan]]}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: cannot include zero}
  signs_along_the_last_axis:
    inputs: {a: [1, -1], b: [8, -8]}
    call: ops.geomspace(a, b, 2, axis=1)
    modes: [eager]
    expect: {values: [[1, 8], [-1, -8]]}
    except:
      - when: {backend: torch}
        expect: {raises: {type: ValueError, match: axis}}
        because: The docstring says that torch does not support `axis`. Move the first axis afterwards.
    known:
      - when: {backend: tensorflow}
        fails: values
        because: The backend multiplies by the sign of `start` along the last axis, even when that axis holds the samples.
        cause: tensorflow-geomspace-misplaces-signs
        severity: serious
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: ops.geomspace(1, 4, 3, dtype=dtype)
    modes: [eager]
    expect: {values: [1, 2, 4], dtype: dtype}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "axis", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Mul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Incompatible shapes: [3,4] vs. [3] [Op:Mul] name:"}
  - {case: "axis", targets: [tensorflow], modes: [jit, traced], of: "raises", says: "ValueError: Dimensions must be equal, but are 4 and 3 for '{{node mul}} = Mul[T=DT_FLOAT](Pow, Sign)' with input shapes: [3,4], [3]."}
  - {case: "signs_along_the_last_axis", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "1-2", gives: [-8, 1]}
  - {case: ["axis", "negative_ends_and_nan", "tensors"], targets: [numpy], modes: [traced], of: "raises", says: "ValueError: Geometric sequence cannot include zero"}
