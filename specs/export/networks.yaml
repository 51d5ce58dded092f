title: The usual parts of a network compute the same after an export
inputs: {x: {shape: [2, 3, 4]}, images: {shape: [2, 6, 5, 2]}}
modes: [export_saved_model, export_onnx, export_litert, export_openvino, export_torch]
except: [torch_export_keeps_its_device]
cases:
  convolution_and_pooling:
    layers:
      conv:
        make: layers.Conv2D(3, (2, 3), strides=(2, 1), padding="same")
        weights: {kernel: {shape: [2, 3, 2, 3]}, bias: {shape: [3]}}
      pool: layers.MaxPooling2D(2, padding="same")
    call: pool(conv(images))
    reference: ref.pooling.pool(np.max, ref.conv.conv(images, kernel, (2, 1), "same", bias=bias), 2, padding="same")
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
  unknown_length:
    inputs: {x: {shape: [null, null, 4]}}
    layers:
      conv: {make: "layers.Conv1D(2, 2, padding='causal')", weights: {kernel: {shape: [2, 4, 2]}, bias: {shape: [2]}}}
    call: ops.mean(conv(x), axis=1)
    reference: ref.conv.conv(x, kernel, padding="causal", bias=bias).mean(1)
    except: [torch_export_fixes_the_batch_size]
