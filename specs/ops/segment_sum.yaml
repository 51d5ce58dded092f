title: segment_sum adds the rows that share an id
inputs:
  x: {shape: [5, null, 4]}
  ids: {values: [2, 0, 2, 1, 0], dtype: int32}
params: {count: 3, args: {num_segments: 3}}
call: ops.segment_sum(x, ids, **args)
reference: np.stack([x[ids == i].sum(axis=0) for i in range(count)])
cases:
  main:
    expect: {shape: [3, null, 4], dtype: float32, grad: {x: numeric}}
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
      - when: {backend: mlx, mode: jit}
        expect: {raises: {type: ValueError, match: eval an array}, unsupported: true}
        because: The result's shape would depend on the ids' values, which mlx cannot read while it compiles. Pass `num_segments`.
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
