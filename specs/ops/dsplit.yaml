title: dsplit cuts a tensor along its third axis
since: "3.15"
inputs:
  x: {shape: [null, 3, 6, 4]}
params: {where: [1, 4]}
call: ops.dsplit(x, where)
reference: np.dsplit(x, where)
cases:
  main:
    expect:
      dtype: float32
      outputs: [{shape: [null, 3, 1, 4]}, {shape: [null, 3, 3, 4]}, {shape: [null, 3, 2, 4]}]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  equal_parts_with_nan:
    inputs: {x: [[[nan, 1, inf, -inf]]]}
    params: {where: 2}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  matrix_input:
    inputs: {x: {shape: [2, 6]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "at least 3 dimension|3 or more dimensions"}}
    except:
      - {rule: axis_is_looked_up_unchecked, when: {backend: [jax, tensorflow]}}
