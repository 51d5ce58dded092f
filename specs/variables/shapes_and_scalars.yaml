title: Shapes and Python numbers keep their meaning on the way into a tensor or a variable
modes: [eager]
cases:
  scalar_with_a_dtype:
    matrix: {number: [true, 3, 1.5], to: [float16, bfloat16, int8, bool]}
    call: ops.convert_to_tensor(number, to)
    reference: np.array(number).astype("float32" if "float" in to else to)
    expect: {dtype: to}
  scalar_without_a_dtype:
    matrix: {number: [true, 3, 1.5]}
    call: ops.convert_to_tensor(number)
    reference: number
    expect: {dtype: "bool if number is True else int32 if number == 3 else float32"}
  sizes_become_python_integers:
    inputs: {sizes: {values: [2, 3], dtype: int32}}
    call: '[isinstance(size, int) for size in keras.Variable("ones", shape=tuple(ops.convert_to_numpy(sizes))).shape]'
    reference: (True, True)
  the_shape_of_a_tensor_is_a_shape:
    inputs: {x: {shape: [2, 3]}}
    call: str(keras.Variable("ones", shape=x.shape).shape) == str(keras.KerasTensor(x.shape).shape) == "(2, 3)"
    expect: {values: true}
  no_shape:
    matrix:
      shape:
        - (2, 1.5)
        - (2, "3")
        - (2, -1)
        - 3
    call: keras.Variable("ones", shape=shape)
    expect: {raises: {type: ValueError, match: "(?i)to a shape"}}
  constraint_may_be_a_function:
    layers: {v: "keras.Variable([1.0, -2.0])"}
    call: (setattr(v, "constraint", ops.abs), v.constraint(v))[1]
    expect: {values: [1, 2]}
  regularizer_may_be_a_function:
    layers: {v: "keras.Variable([1.0, -2.0])"}
    call: (setattr(v, "regularizer", ops.abs), v.regularizer(v))[1]
    expect: {values: [1, 2]}
