title: Each kind of model is exported with the signature that it is given, or that Keras works out
python: serving.py
inputs: {u: {shape: [2, 3]}, a: {shape: [2, 3]}}
export: {model: model}
modes: [export_saved_model, export_onnx, export_litert, export_openvino]
cases:
  sequential:
    layers: &sequential
      model: {make: "keras.Sequential([keras.Input((3,)), layers.Dense(2)])", weights: {w: {shape: [3, 2]}, b: {shape: [2]}}}
    call: model(u)
    reference: u @ w + b
  a_list_of_inputs:
    layers: {model: listed()}
    call: model([u, a])
    export: {model: model, by_name: true}
    reference: u - 2 * a
  two_arguments:
    layers: {model: TwoArguments()}
    call: model(u, a)
    reference: u - 2 * a
  two_arguments_with_a_signature:
    layers: {model: TwoArguments()}
    call: model(u, a)
    export: {model: model, options: 'input_signature=2 * [keras.InputSpec("float32", (None, 3))]'}
    reference: u - 2 * a
  given:
    matrix: {kind: [InputSpec, KerasTensor, tensor]}
    layers: *sequential
    call: model(u)
    export:
      model: model
      options: >-
        input_signature=[dict(InputSpec=keras.InputSpec("float32", (None, 3)), KerasTensor=keras.KerasTensor((None, 3)),
        tensor=ops.ones((2, 3)))[kind]]
    reference: u @ w + b
  an_opset:
    layers: *sequential
    call: model(u)
    export: {model: model, options: opset_version=18}
    reference: u @ w + b
    modes: [export_onnx]
