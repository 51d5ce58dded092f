title: glu splits an axis in two, and gates the first half by the sigmoid of the second
since: "3.7"
inputs:
  x: {shape: [null, 4, 6], range: [-3, 3]}
params: {axis: -1}
call: activations.glu(x)
reference: np.split(x, 2, axis)[0] * scipy.special.expit(np.split(x, 2, axis)[1])
cases:
  values:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [[2, 3, -inf, inf], [nan, 1, 0, nan], [inf, 1, 0, -200]]}
  axis:
    params: {axis: -2}
    call: activations.glu(x, axis=axis)
    also: [functional]
  unknown_split_axis:
    params: {axis: 0}
    call: activations.glu(x, axis=axis)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 4, 6]}
    except:
      - when: {backend: jax, mode: traced}
        expect: {raises: {type: AssertionError, match: divisible by 2}}
        because: JAX traces for every size at once, so it splits an axis only if the size is known to be even.
  odd_size_is_refused:
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "divisible by 2|must be even"}}
  axis_out_of_range:
    call: activations.glu(x, axis=3)
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 4]}}
    modes: [eager, symbolic]
