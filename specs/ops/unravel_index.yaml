title: unravel_index turns flat row-major positions into one coordinate tensor per axis
since: "3.8"
inputs:
  at: {values: [[0, 59, 23], [7, 41, 20]], shape: [null, 3], dtype: int32}
params: {dims: (3, 4, 5)}
call: ops.unravel_index(at, dims)
reference: np.unravel_index(at, dims)
cases:
  main:
    expect: {shape: [null, 3], dtype: int32}
  scalar:
    inputs: {at: {values: 33, dtype: int32}}
    modes: [eager, symbolic]
  one_axis:
    inputs: {at: {values: [4, 0], dtype: int32}}
    params: {dims: (5,)}
    modes: [eager, symbolic]
  unknown_size:
    params: {dims: (None, 60)}
    modes: [eager]
    expect: {raises: {type: Exception, match: "cannot contain .None|only contain ints"}}
    except:
      - when: {backend: [jax, numpy], mode: eager}
        expect: {raises: {type: TypeError, match: "scalar arguments, got .*NoneType|NoneType.* as an integer"}}
        because: Nothing checks the shape, so the call is refused only when `None` is used as a number.
