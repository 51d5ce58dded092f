title: The usual parts of a network compute the same after an export
inputs: {x: {shape: [2, 3, 4]}, images: {shape: [2, 6, 5, 2]}}
modes: [export_saved_model, export_onnx, export_litert, export_openvino, export_torch]
known: [jax_cannot_export_to_openvino, torch_cannot_export_to_openvino]
cases:
  convolution_and_pooling:
    layers:
      conv:
        make: layers.Conv2D(3, (2, 3), strides=(2, 1), padding="same")
        weights: {kernel: {shape: [2, 3, 2, 3]}, bias: {shape: [3]}}
      pool: layers.MaxPooling2D(2, padding="same")
    call: pool(conv(images))
    reference: ref.pooling.pool(np.max, ref.conv.conv(images, kernel, (2, 1), "same", bias=bias), 2, padding="same")
    known:
      - when: {backend: jax, mode: export_onnx}
        fails: raises
        match: Unsupported pooling size
        because: jax2onnx turns the window over all four axes into a MaxPool of four spatial axes, and onnxruntime has at most three.
        cause: jax2onnx-pools-over-four-axes
        severity: serious
        owner: jax2onnx
  convolution:
    layers:
      conv:
        make: layers.Conv2D(3, (2, 3), dilation_rate=(2, 1), padding="same")
        weights: {kernel: {shape: [2, 3, 2, 3]}, bias: {shape: [3]}}
    call: conv(images)
    reference: ref.conv.conv(images, kernel, padding="same", dilation_rate=(2, 1), bias=bias)
  transposed_convolution:
    layers:
      conv:
        make: layers.Conv2DTranspose(3, 3, strides=2, padding="same")
        weights: {kernel: {shape: [3, 3, 3, 2]}, bias: {shape: [3]}}
    call: conv(images)
    reference: ref.conv.conv_transpose(images, kernel, 2, "same", bias=bias)
  attention:
    layers:
      attend:
        make: layers.MultiHeadAttention(num_heads=2, key_dim=3, use_bias=False)
        weights: {wq: {shape: [4, 2, 3]}, wk: {shape: [4, 2, 3]}, wv: {shape: [4, 2, 3]}, wo: {shape: [2, 3, 4]}}
    call: attend(x, x, use_causal_mask=True)
    reference: ref.attention.multi_head(x, x, x, [wq, wk, wv, wo], mask=np.tri(3, dtype=bool))[0]
    known: [openvino_export_has_stray_outputs]
  recurrent_with_an_unknown_batch_size:
    inputs: {x: {shape: [null, 3, 4]}}
    layers:
      rnn:
        make: layers.GRU(2, return_sequences=True)
        weights: {w: {shape: [4, 6]}, u: {shape: [2, 6]}, b: {shape: [2, 6]}}
    call: rnn(x)
    reference: ref.recurrent.run("gru", x, [w, u, b], return_sequences=True)
    except:
      - torch_export_fixes_the_batch_size
      - when: {backend: tensorflow, mode: export_litert}
        expect: {raises: {type: RuntimeError, match: Flex delegate}, unsupported: true}
        because: Keras lets the file keep TensorFlow's own ops, here for the loop, and LiteRT's package does not have them.
    known: [openvino_cannot_convert_tensorflow_loops]
  unknown_length:
    inputs: {x: {shape: [null, null, 4]}}
    layers:
      conv: {make: "layers.Conv1D(2, 2, padding='causal')", weights: {kernel: {shape: [2, 4, 2]}, bias: {shape: [2]}}}
    call: ops.mean(conv(x), axis=1)
    reference: ref.conv.conv(x, kernel, padding="causal", bias=bias).mean(1)
    except: [torch_export_fixes_the_batch_size]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "attention", targets: [tensorflow], modes: [export_openvino], of: "outputs", says: "4"}
  - {case: "attention", targets: [tensorflow], modes: [export_openvino], of: "result: output 0", says: "float32 [2, 3, 4]", gives: [-0.2903848, 0.7611084, -0.2845238, 0.5796549, -0.4128865, 1.344117, -0.5075455, 1.4103, -0.01367473, 0.9555415, -1.175993, 0.884221, -0.7185729, 0.194571, 1.310967, 0.08749902, -0.5561775, 0.1032035, 0.653046, -0.08242646, -0.5694693, 0.03261705, 0.8927565, -0.1085202]}
  - {case: "attention", targets: [tensorflow], modes: [export_openvino], of: "result: output 1", says: "int32 []", gives: [3]}
  - {case: "attention", targets: [tensorflow], modes: [export_openvino], of: "result: output 2", says: "int32 []", gives: [3]}
  - {case: "attention", targets: [tensorflow], modes: [export_openvino], of: "result: output 3", says: "int32 []", gives: [3]}
  - {case: "convolution_and_pooling", targets: [jax], modes: [export_onnx], of: "raises", says: "InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running MaxPool node. Name:'node_MaxPool' Status Message: Unsupported pooling size."}
  - {case: "recurrent_with_an_unknown_batch_size", targets: [jax, tensorflow], modes: [export_openvino], of: "raises", says: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150:"}
  - {case: ["attention", "convolution", "convolution_and_pooling", "recurrent_with_an_unknown_batch_size", "transposed_convolution", "unknown_length"], targets: [torch], modes: [export_openvino], of: "raises", says: "AttributeError: module 'torch.jit' has no attribute 'trace'"}
  - {case: ["attention", "convolution", "convolution_and_pooling", "transposed_convolution", "unknown_length"], targets: [jax], modes: [export_openvino], of: "raises", says: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150:"}
