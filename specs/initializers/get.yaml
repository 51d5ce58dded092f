title: initializers.get makes an initializer from a name, a config, a class, a function or a tensor
modes: [eager]
cases:
  names:
    params:
      classes:
        constant: Constant
        glorot_normal: GlorotNormal
        glorot_uniform: GlorotUniform
        he_normal: HeNormal
        he_uniform: HeUniform
        identity: Identity
        IdentityInitializer: Identity
        lecun_normal: LecunNormal
        lecun_uniform: LecunUniform
        normal: RandomNormal
        one: Ones
        ones: Ones
        orthogonal: Orthogonal
        OrthogonalInitializer: Orthogonal
        random_normal: RandomNormal
        random_uniform: RandomUniform
        stft: STFT
        STFTInitializer: STFT
        truncated_normal: TruncatedNormal
        uniform: RandomUniform
        variance_scaling: VarianceScaling
        zero: Zeros
        zeros: Zeros
    call: >-
      ops.array([[initializers.serialize(initializers.get(spelling))["class_name"] == classes[name]
      for spelling in (name, classes[name])] for name in classes])
    reference: np.full((len(classes), 2), True)
  name:
    call: initializers.get("ones")((2,))
    expect: {values: [1, 1]}
  config:
    call: "initializers.get({'class_name': 'Constant', 'config': {'value': 3}})((2,))"
    expect: {values: [3, 3]}
  class:
    call: initializers.get(initializers.Ones)((2,))
    expect: {values: [1, 1]}
  instance:
    call: initializers.get(initializers.Constant(3))((2,))
    expect: {values: [3, 3]}
  function:
    call: "initializers.get(lambda shape, dtype=None: ops.full(shape, 4.0))((2,))"
    expect: {values: [4, 4]}
  tensor:
    inputs: {x: {shape: [2, 3], dtype: int32}}
    call: initializers.get(x)((2, 3))
    modes: [eager, jit]
    expect: {values: x, dtype: float32}
  array:
    inputs: {x: {shape: [2, 3]}}
    call: initializers.get(ops.convert_to_numpy(x))([2, 3], "float16")
    expect: {values: x, dtype: float16}
  tensor_of_another_shape:
    inputs: {x: {shape: [2, 3]}}
    call: initializers.get(x)((3, 2))
    expect: {raises: {type: ValueError, match: shape}}
  none:
    call: initializers.get(None) is None
    expect: {values: true}
  unknown:
    matrix: {identifier: [twos, ONES, 3]}
    call: initializers.get(identifier)
    expect: {raises: {type: ValueError, match: Could not interpret}}
