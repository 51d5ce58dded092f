title: segment_prod multiplies the rows that share an id
since: "3.15"
inputs:
  x: {shape: [5, null, 4]}
  ids: {values: [2, 0, 2, 1, 0], dtype: int32}
params: {count: 3, args: {num_segments: 3}}
call: ops.segment_prod(x, ids, **args)
reference: np.stack([x[ids == i].prod(axis=0) for i in range(count)])
cases:
  main:
    expect: {shape: [3, null, 4], dtype: float32, grad: {x: numeric}}
    known:
      - when: {backend: jax, mode: grad}
        fails: raises
        match: scatter_mul gradients
        because: It rests on JAX's multiplying scatter, which has no gradient where positions may repeat.
        cause: jax-segment-prod-has-no-gradient
        severity: serious
        owner: jax
  nan_and_infinities:
    inputs: {x: [1, nan, inf, 2, -inf], ids: {values: [0, 0, 1, 1, 2], dtype: int32}}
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
  empty_segments:
    params: {count: 5, args: {num_segments: 5}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  too_few_ids:
    inputs: {ids: {values: [0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "infers_the_count[args={'sorted': True}]", targets: [tensorflow], modes: [jit], of: "raises", says: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_run[_XlaMustCompile=true,config_proto=,executor_type=] on XLA_CPU_JIT: SegmentProd (No registered 'SegmentProd' OpKernel for XLA_CPU_JIT devices compatible with node {{node Se ..."}
  - {case: "main", targets: [jax], modes: [grad], of: "raises", says: "NotImplementedError: scatter_mul gradients are only implemented if `unique_indices=True`"}
  - {case: "main", targets: [jax], modes: [grad], of: "raises, in the compiled run", says: "NotImplementedError: scatter_mul gradients are only implemented if `unique_indices=True`"}
