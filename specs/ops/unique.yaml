title: unique gives the distinct elements in order, and where and how often they occur
since: "3.15"
inputs:
  x: [[3, 1, 3], [-2, 1, 3]]
params: {args: {}}
call: ops.unique(x, **args)
reference: np.unique(x, **args)
cases:
  main:
    expect: {shape: [null], dtype: float32}
    except: [jax_needs_static_shapes, torch_reads_values_outside_the_compiler]
  padded_to_a_fixed_size:
    params: {args: {size: 5, fill_value: 9}}
    expect: {values: [-2, 1, 3, 9, 9], dtype: float32}
  padded_with_zeros:
    params: {args: {size: 4}}
    modes: [eager, symbolic]
    expect: {values: [-2, 1, 3, 0]}
  truncated:
    params: {args: {size: 2}}
    modes: [eager, symbolic]
    expect: {values: [-2, 1]}
  positions_and_counts:
    inputs: {x: [3, 1, 3, -2, 1, 3]}
    params: {args: {return_index: True, return_inverse: True, return_counts: True}}
    modes: [eager, symbolic]
    expect:
      outputs:
        - {shape: [null], dtype: float32}
        - {shape: [null], dtype: int32}
        - {shape: [6], dtype: int32}
        - {shape: [null], dtype: int32}
  columns:
    params: {args: {axis: -1}}
    inputs: {x: [[3, 1, 3, 1], [0, 5, 0, 2]]}
    modes: [eager, symbolic]
    expect: {shape: [2, null]}
  unsorted:
    call: ops.sort(ops.unique(x, sorted=False))
    modes: [eager]
  nan_and_infinities:
    inputs: {x: [inf, nan, 1, -inf, inf]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {shape: [null], dtype: dtype}
