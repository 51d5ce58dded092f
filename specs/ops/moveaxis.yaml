title: moveaxis moves axes to new positions and keeps the others in order
inputs:
  x: {shape: [null, 3, 4, 5]}
params: {source: 1, destination: -1}
call: ops.moveaxis(x, source, destination)
reference: np.moveaxis(x, source, destination)
cases:
  main:
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  several_axes:
    params: {source: (0, -1), destination: (2, 1)}
    expect: {shape: [3, 5, null, 4]}
  nan_and_infinities:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {source: -1, destination: 0}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  repeated_source:
    params: {source: (1, 1), destination: (0, 2)}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "repeated (axis|dim)"}}
    except:
      - when: {backend: [jax, tensorflow], mode: eager}
        expect: {raises: {type: Exception, match: "isn't a permutation|expects a vector of size"}}
        because: Nothing checks that the axes are unique, so it is the transpose that refuses a permutation with one axis too many.
