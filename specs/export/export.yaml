title: An exported model takes the model's inputs and gives its outputs, in a runtime with no Keras
python: serving.py
inputs: {x: {shape: [3, 4]}, u: {shape: [1, 3]}, a: {shape: [1, 3]}}
layers:
  dense:
    make: layers.Dense(5, activation="relu")
    weights: {kernel: {shape: [4, 5]}, bias: {shape: [5]}}
call: dense(x)
reference: np.maximum(x @ kernel + bias, 0)
modes: [export_saved_model, export_onnx, export_litert, export_openvino, export_torch]
known: [jax_cannot_export_to_openvino, torch_cannot_export_to_openvino]
cases:
  one_input:
    expect: {dtype: float32}
  unknown_batch_size:
    inputs: {x: {shape: [null, 4]}}
    except: [torch_export_fixes_the_batch_size]
  unknown_batch_size_in_torch:
    inputs: {x: {shape: [null, 4]}}
    export: {options: dynamic_shapes=any_batch_size()}
    modes: [export_torch]
  several_inputs_and_outputs:
    call: (u - 2 * a, dense(x), 3 * a)
    reference: (u - 2 * a, np.maximum(x @ kernel + bias, 0), 3 * a)
  named_inputs:
    layers:
      model: {make: 'difference("u", "a")', weights: {w: {shape: [3, 2]}, b: {shape: [2]}}}
    call: model(dict(u=u, a=a))
    export: {model: model, by_name: true}
    reference: (u - 2 * a) @ w + b
  named_outputs:
    layers: {model: sum_and_largest()}
    call: model(u)
    export: {model: model}
    reference: (u.max(1), u.sum(1))
  product_with_an_unknown_batch_size:
    inputs: {x: {shape: [null, 4]}}
    call: ops.prod(x, axis=1)
    reference: x.prod(1)
    modes: [export_saved_model]
    known:
      - when: {backend: jax}
        fails: raises
        match: tracing gradients
        because: A SavedModel from JAX holds the gradient too, and JAX cannot differentiate a product while a size is unknown.
        cause: jax-cannot-export-the-gradient-of-prod
        severity: serious
        owner: jax
  subclassed:
    layers:
      model: {make: Residual(), weights: {w: {shape: [3, 3]}, b: {shape: [3]}}}
    call: model(u)
    export: {model: model}
    reference: u + u @ w + b
  integers_and_booleans:
    inputs: {n: {shape: [2, 3], dtype: int32}}
    call: (n * 2, ops.greater(n, 0))
    reference: (n * 2, n > 0)
    expect: {outputs: [{dtype: int32}, {dtype: bool}]}
  inference_is_exported:
    layers:
      drop: layers.Dropout(0.5)
      norm:
        make: layers.BatchNormalization(epsilon=0.1)
        weights: {gamma: {shape: [4]}, beta: {shape: [4]}, mean: {shape: [4]}, var: {shape: [4], range: [0.5, 2]}}
    call: drop(norm(x))
    reference: gamma * (x - mean) / np.sqrt(var + 0.1) + beta
  int8:
    inputs: {x: [[127, -64, 3, 0]]}
    layers:
      dense:
        make: layers.Dense(2, use_bias=False, dtype="int8_from_float32")
        weights: {codes: [[127, -5], [3, 127], [-90, 8], [1, 0]], scale: [64, 32]}
    reference: x @ codes / scale
    known:
      - openvino_export_has_stray_outputs
      - when: {backend: tensorflow, mode: export_litert}
        fails: raises
        match: tfl.fully_connected
        because: The layer multiplies plain int8 tensors, and the converter picks an op that takes only floats and its own quantized types.
        cause: litert-cannot-convert-int8-layers
        severity: serious
        owner: tensorflow
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "int8", targets: [tensorflow], modes: [export_litert], of: "raises", says: "ConverterError: <unknown>:0: error: loc(callsite(fused[\"BatchMatMulV3:\", \"functional/dense/MatMul@__inference_function\"] at callsite(fused[\"StatefulPartitionedCall:\", \"StatefulPartitionedCall@__inference_signature_wrapper\"] at fused[\"StatefulPartitionedCall:\", \"Stateful ..."}
  - {case: "int8", targets: [tensorflow], modes: [export_openvino], of: "outputs", says: "2"}
  - {case: "int8", targets: [tensorflow], modes: [export_openvino], of: "result: output 0", says: "float32 [1, 2]", gives: [1.984375, -4]}
  - {case: "int8", targets: [tensorflow], modes: [export_openvino], of: "result: output 1", says: "float32 [1, 2]", gives: [1.984375, -4]}
  - {case: "product_with_an_unknown_batch_size", targets: [jax], modes: [export_saved_model], of: "raises", says: "ValueError: Error when tracing gradients for SavedModel."}
  - {case: ["inference_is_exported", "int8", "integers_and_booleans", "named_inputs", "named_outputs", "one_input", "several_inputs_and_outputs", "subclassed", "unknown_batch_size"], targets: [jax], modes: [export_openvino], of: "raises", says: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150:"}
  - {case: ["inference_is_exported", "int8", "integers_and_booleans", "named_inputs", "named_outputs", "one_input", "several_inputs_and_outputs", "subclassed", "unknown_batch_size"], targets: [torch], modes: [export_openvino], of: "raises", says: "AttributeError: module 'torch.jit' has no attribute 'trace'"}
