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
    known:
      - jax_tracer_error_is_lost
      - when: {backend: [torch, numpy], mode: traced}
        fails: shape
        because: Shape inference runs the op on a stand-in array, and takes that array's count for a fixed size.
        cause: stand-in-fixes-data-dependent-size
        severity: serious
        owner: keras
  padded_to_a_fixed_size:
    params: {args: {size: 5, fill_value: 9}}
    expect: {values: [-2, 1, 3, 9, 9], dtype: float32}
    known:
      - when: {backend: tensorflow, mode: jit}
        fails: raises
        match: must be a compile-time constant
        because: The amount of padding depends on the data, so XLA refuses it, though the docstring offers `size` for compiling.
        cause: tensorflow-unique-with-size-does-not-compile
        severity: serious
        owner: keras
  padded_with_zeros:
    params: {args: {size: 4}}
    modes: [eager, symbolic]
    expect: {values: [-2, 1, 3, 0]}
    known:
      - when: {backend: jax, mode: eager}
        fails: values
        because: A `fill_value` of None goes straight to JAX, which pads with the smallest element and not the documented 0.
        cause: jax-unique-pads-with-minimum
        severity: serious
        owner: keras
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
    known:
      - when: {backend: [torch, numpy], mode: eager}
        fails: dtype
        match: int64
        because: The positions and counts come straight from the framework as int64, though the symbolic call promises int32.
        cause: unique-positions-and-counts-are-int64
        severity: serious
        owner: keras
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "main", targets: [jax], modes: [traced], of: "raises", says: "AttributeError: 'str' object has no attribute '_error_repr'"}
  - {case: "main", targets: [numpy, torch], modes: [traced], of: "shape: output 0", says: "float32 [1]"}
  - {case: "padded_to_a_fixed_size", targets: [tensorflow], modes: [jit], of: "raises", says: "InvalidArgumentError: Input 1 to node `PadV2` with op PadV2 must be a compile-time constant."}
  - {case: "padded_with_zeros", targets: [jax], modes: [eager], of: "values: output 0", says: "float32", at: "3", gives: [-2]}
  - {case: "positions_and_counts", targets: [numpy, torch], modes: [eager], of: "dtype: output 1", says: "int64"}
  - {case: "positions_and_counts", targets: [numpy, torch], modes: [eager], of: "dtype: output 2", says: "int64"}
  - {case: "positions_and_counts", targets: [numpy, torch], modes: [eager], of: "dtype: output 3", says: "int64"}
