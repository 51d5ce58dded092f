title: A sample of the keys and records that moving modes and sparse tensors use
inputs: {x: [[1, 2]]}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: [[3], [4]], bias: [1]}
reference: x @ kernel + bias
modes: [to_numpy]
cases:
  saved: {call: model(x)}
  written:
    write: model.save("m.keras")
    call: keras.saving.load_model("m.keras").predict(x, verbose=0)
  wrong: {call: model(x) + 1}
  exported:
    call: model(x)
    export: {model: model, options: opset_version=18, by_name: true}
    modes: [export_onnx]
  sparse:
    inputs: {x: {values: [[1, 0]], sparse: true}}
    call: model(x)
    expect: {storage: dense}
    modes: [eager]
