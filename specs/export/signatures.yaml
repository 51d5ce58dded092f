title: Each kind of model is exported with the signature that it is given, or that Keras works out
python: serving.py
inputs: {u: {shape: [2, 3]}, a: {shape: [2, 3]}}
export: {model: model}
modes: [export_saved_model, export_onnx, export_litert, export_openvino]
known: [torch_cannot_export_to_openvino]
cases:
  sequential:
    layers: &sequential
      model: {make: "keras.Sequential([keras.Input((3,)), layers.Dense(2)])", weights: {w: {shape: [3, 2]}, b: {shape: [2]}}}
    call: model(u)
    reference: u @ w + b
    known: &jax [jax_cannot_export_to_openvino]
  a_list_of_inputs:
    layers: {model: listed()}
    call: model([u, a])
    export: {model: model, by_name: true}
    reference: u - 2 * a
    known: *jax
  two_arguments:
    layers: {model: TwoArguments()}
    call: model(u, a)
    reference: u - 2 * a
    known:
      - &forgets
        when: {backend: tensorflow}
        fails: raises
        match: "argument: 'a'"
        because: A model with no `build` of its own records the shape of its first argument alone, and export takes that for the whole signature.
        cause: export-forgets-later-arguments
        severity: serious
        owner: keras
      - {<<: *forgets, when: {backend: jax, mode: [export_saved_model, export_onnx, export_openvino]}}
      - {<<: *forgets, when: {backend: torch, mode: export_onnx}}
  two_arguments_with_a_signature:
    layers: {model: TwoArguments()}
    call: model(u, a)
    export: {model: model, options: 'input_signature=2 * [keras.InputSpec("float32", (None, 3))]'}
    reference: u - 2 * a
    known: *jax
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
    known: *jax
  an_opset:
    layers: *sequential
    call: model(u)
    export: {model: model, options: opset_version=18}
    reference: u @ w + b
    modes: [export_onnx]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "two_arguments", targets: [jax], modes: [export_onnx, export_saved_model], of: "raises", says: "TypeError: missing a required argument: 'a'"}
  - {case: "two_arguments", targets: [jax], modes: [export_openvino], of: "raises", says: "Exception: Could not trace the TF model with the following error: missing a required argument: 'a'"}
  - {case: "two_arguments", targets: [tensorflow], modes: [export_litert, export_onnx, export_openvino, export_saved_model], of: "raises", says: "TypeError: missing a required argument: 'a'"}
  - {case: "two_arguments", targets: [torch], modes: [export_onnx], of: "raises", says: "TypeError: missing a required argument: 'a'"}
  - {case: ["a_list_of_inputs", "given[kind=InputSpec]", "given[kind=KerasTensor]", "given[kind=tensor]", "sequential", "two_arguments", "two_arguments_with_a_signature"], targets: [torch], modes: [export_openvino], of: "raises", says: "AttributeError: module 'torch.jit' has no attribute 'trace'"}
  - {case: ["a_list_of_inputs", "given[kind=InputSpec]", "given[kind=KerasTensor]", "given[kind=tensor]", "sequential", "two_arguments_with_a_signature"], targets: [jax], modes: [export_openvino], of: "raises", says: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150:"}
