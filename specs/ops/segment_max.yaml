title: segment_max takes the largest of the rows that share an id
inputs:
  x: {shape: [5, null, 4]}
  ids: {values: [2, 0, 2, 1, 0], dtype: int32}
params: {count: 3, args: {num_segments: 3}}
call: ops.segment_max(x, ids, **args)
reference: np.stack([x[ids == i].max(axis=0) for i in range(count)])
cases:
  main:
    expect: {shape: [3, null, 4], dtype: float32, grad: {x: numeric}}
  nan_and_infinities:
    inputs: {x: [1, nan, inf, 2, -inf], ids: {values: [0, 0, 1, 1, 2], dtype: int32}}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: TensorFlow starts each segment from the lowest finite float, which then wins over -inf.
        cause: tensorflow-segment-max-loses-negative-infinity
        severity: edge
        owner: tensorflow
      - when: {backend: tensorflow, mode: jit}
        fails: values
        because: Each segment starts from the lowest finite float, which wins over -inf, and the compiled maximum skips NaN.
        cause: tensorflow-segment-max-loses-negative-infinity
        severity: edge
        owner: tensorflow
  sorted:
    inputs: {ids: {values: [0, 0, 1, 2, 2], dtype: int32}}
    params: {args: {num_segments: 3, sorted: True}}
    modes: [eager]
    except:
      - when: {backend: tensorflow}
        expect: {raises: {type: ValueError, match: cannot be set when sorted}}
        because: Keras refuses the pair outright, as TensorFlow's sorted kernels take no count. Leave out one of the two.
  infers_the_count:
    matrix: {args: [{}, {sorted: True}]}
    inputs: {ids: {values: [0, 0, 1, 2, 2], dtype: int32}}
    modes: [eager, symbolic, jit]
    expect: {shape: [null, null, 4]}
    except:
      - when: {backend: jax, mode: [eager, jit]}
        expect: {raises: {type: ValueError, match: must be set}}
        because: Keras refuses outright, as the result's shape would depend on the ids' values. Pass `num_segments`.
    known:
      - when: {backend: tensorflow, mode: jit, args: {sorted: True}}
        fails: raises
        match: unsupported operations
        because: Sorted ids go to a TensorFlow kernel that XLA lacks.
        cause: tensorflow-sorted-segments-do-not-compile
        severity: serious
        owner: keras
        issue: https://github.com/tensorflow/tensorflow/issues/50713
  empty_segments:
    modes: [eager, symbolic]
    call: ops.segment_max(x, ids, num_segments=5)[-3]
    reference: x[ids == 2].max(axis=0)
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
    known:
      - when: {backend: numpy, mode: eager, dtype: int32}
        fails: dtype
        match: float64
        because: The starting array is multiplied by an infinity, which makes floats of integers.
        cause: numpy-segment-max-and-min-promote-integers
        severity: serious
        owner: keras
  too_few_ids:
    inputs: {ids: {values: [0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=int32]", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "infers_the_count[args={'sorted': True}]", targets: [tensorflow], modes: [jit], of: "raises", says: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_run[_XlaMustCompile=true,config_proto=,executor_type=] on XLA_CPU_JIT: SegmentMax (No registered 'SegmentMax' OpKernel for XLA_CPU_JIT devices compatible with node {{node Segm ..."}
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "2", gives: [-3.402823e+38]}
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [jit], of: "values: output 0", says: "float32", at: "0 2", gives: [1, -3.402823e+38]}
