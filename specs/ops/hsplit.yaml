title: hsplit cuts a tensor along its second axis, and a vector along its only one
since: "3.14"
inputs:
  x: {shape: [null, 6, 4]}
params: {where: [1, 4]}
call: ops.hsplit(x, where)
reference: np.hsplit(x, where)
cases:
  main:
    expect:
      dtype: float32
      outputs: [{shape: [null, 1, 4]}, {shape: [null, 3, 4]}, {shape: [null, 2, 4]}]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  equal_parts_of_a_vector_with_nan:
    inputs: {x: [nan, 1, inf, -inf, 2, 3]}
    params: {where: 2}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  scalar:
    inputs: {x: 1}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "at least 1 dimension|1 or more dimensions"}}
    except:
      - {rule: axis_is_looked_up_unchecked, when: {backend: [jax, tensorflow]}}
