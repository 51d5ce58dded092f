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
except: [torch_export_keeps_its_device]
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
