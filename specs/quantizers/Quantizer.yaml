title: A subclass of Quantizer decides how a layer rounds
since: "3.13"
python: custom.py
inputs:
  x: {shape: [2, 6]}
  w: {shape: [6, 5]}
modes: [eager]
cases:
  the_base_class_changes_nothing:
    call: (keras.quantizers.Quantizer()(x), keras.quantizers.Quantizer().output_dtype, keras.Quantizer(output_dtype="int16").output_dtype)
    reference: (x, "int8", "int16")
  of_weights:
    call: dense(w, keras.quantizers.Int8QuantizationConfig(Sixteenths(), None))(x)
    reference: x @ np.rint(16 * w) / 16
  of_weights_and_inputs:
    call: dense(w, keras.quantizers.Int8QuantizationConfig(Sixteenths(), Sixteenths()))(x)
    reference: np.rint(16 * x) @ np.rint(16 * w) / 256
  from_config:
    call: Sixteenths.from_config(Sixteenths("int16").get_config())(x)[0]
    reference: np.rint(16 * x).astype(int)
    expect: {dtype: int16}
  the_base_class_has_no_config:
    call: keras.quantizers.Quantizer().get_config()
    expect: {raises: {type: NotImplementedError, match: does not implement get_config}}
