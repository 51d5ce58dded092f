title: An exported model skips masked steps, whether the mask is an input or a layer makes it
inputs:
  x: {shape: [2, 3, 4], mask: [[true, true, false], [true, false, false]]}
  words: {values: [[1, 4, 0], [2, 0, 0]], dtype: int32}
layers:
  pool: layers.GlobalAveragePooling1D()
  embed: {make: "layers.Embedding(5, 4, mask_zero=True)", weights: {table: {shape: [5, 4]}}}
  rnn:
    make: layers.LSTM(2)
    weights: {w: {shape: [4, 8]}, u: {shape: [2, 8]}, b: {shape: [8]}}
modes: [export_saved_model, export_onnx, export_litert, export_openvino, export_torch]
except: [torch_export_keeps_its_device]
cases:
  given:
    call: pool(x)
    masking: consumes
    reference: (x * x_mask[..., None]).sum(1) / x_mask.sum(1)[:, None]
  from_an_embedding:
    call: pool(embed(words))
    reference: (table[words] * (words > 0)[..., None]).sum(1) / (words > 0).sum(1)[:, None]
  from_masking:
    inputs: {x: [[[1, 2], [3, 5], [0, 0]], [[7, 0], [0, 0], [0, 0]]]}
    layers: {hide: layers.Masking()}
    call: pool(hide(x))
    reference: "np.array([[2, 3.5], [7, 0]])"
  recurrent:
    call: rnn(embed(words))
    reference: ref.recurrent.run("lstm", table[words], [w, u, b], words > 0)
  unknown_batch_size:
    inputs: {words: {values: [[1, 4, 0], [2, 0, 0]], shape: [null, 3], dtype: int32}}
    call: pool(embed(words))
    reference: (table[words] * (words > 0)[..., None]).sum(1) / (words > 0).sum(1)[:, None]
    except: [torch_export_fixes_the_batch_size]
