title: quantizers.deserialize makes the quantizer that was serialized
since: "3.13"
python: custom.py
inputs:
  x: {shape: [2, 3]}
modes: [eager]
cases:
  main:
    call: keras.quantizers.deserialize(keras.quantizers.serialize(keras.quantizers.AbsMaxQuantizer(0, (-8, 7), 0.5)))(x)
    reference: ref.quantization.abs_max(x, 0, (-8, 7), 0.5)
  custom_class:
    call: keras.quantizers.deserialize(keras.quantizers.serialize(Sixteenths()), custom_objects=dict(Sixteenths=Sixteenths))(x)[0]
    reference: np.rint(16 * x).astype(int)
  unknown_class:
    call: "keras.quantizers.deserialize({'class_name': 'Missing', 'config': {}})"
    expect: {raises: {type: TypeError, match: Could not locate class}}
