title: export refuses a format that it does not know, and a file name that does not suit the format
layers: {model: "keras.Sequential([keras.Input((2,)), layers.Dense(1)])"}
modes: [eager]
cases:
  unknown_format:
    call: model.export("m", format="pickle")
    expect: {raises: {type: ValueError, match: Unrecognized format}}
  wrong_suffix:
    call: model.export("m.bin", format="openvino")
    expect: {raises: {type: ValueError, match: "end with '.xml'"}}
