title: get_item indexes a tensor as NumPy's brackets do
inputs:
  x: {shape: [null, 3, 4]}
python: get_item.py
call: ops.get_item(x, (..., -2))
reference: x[..., -2]
laws:
  arrays: It indexes whatever it is given, as brackets do.
  lists: It indexes whatever it is given, as brackets do.
cases:
  main:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  integer_with_nan:
    inputs: {x: [[1, 2, 3], [nan, inf, -inf]]}
    call: ops.get_item(x, 1)
    reference: x[1]
  slices:
    call: ops.get_item(x, (part(), part(1), part(1, None, 2)))
    reference: x[:, 1:, 1::2]
    expect: {shape: [null, 2, 2]}
  new_axis:
    call: ops.get_item(x, (part(), None, 0))
    reference: x[:, None, 0]
    modes: [eager, symbolic]
  negative_step:
    call: ops.get_item(x, (part(), part(step=-1)))
    reference: x[:, ::-1]
    modes: [eager, symbolic]
    except:
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: ValueError, match: step must be greater than zero}}
        because: Indexing is the backend's own, and torch has no negative steps. Use `ops.flip`.
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  too_many_indices:
    call: ops.get_item(x, (0, 0, 0, 0))
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "many indices|Index out of range"}}
