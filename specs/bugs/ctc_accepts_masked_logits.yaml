title: The CTC loss accepts logits that carry a mask over time
issue: https://github.com/keras-team/keras/issues/23228
# Every step is kept, so the answer is the unmasked one. Of the 8 equally likely paths, 6 spell the label.
inputs:
  y: {values: [[1], [1]], dtype: int32}
  p:
    values: [[[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]]]
    mask: [[true, true, true], [true, true, true]]
layers:
  loss: losses.CTC()
  rnn: layers.SimpleRNN(2, return_sequences=True, use_bias=False)
  dense: layers.Dense(2)
reference: -np.log(6 / 8)
modes: [eager, jit]
cases:
  # This holds only as long as recurrent layers drop their mask, which is itself a known bug.
  after_a_recurrent_layer:
    call: loss(y, rnn(p))
  after_a_dense_layer:
    call: loss(y, dense(p))
    known:
      - fails: raises
        match: (?i)shapes|broadcast|size of tensor
        because: "`Loss.__call__` multiplies the losses by the mask of the logits, though CTC gives one loss for each sample and the mask has an entry for each step."
        cause: ctc-loss-is-multiplied-by-step-mask
        severity: serious
        owner: keras
  as_many_samples_as_steps:
    inputs:
      y: {values: [[1], [1]], dtype: int32}
      p: {values: [[[0, 0], [0, 0]], [[0, 0], [0, 0]]], mask: [[true, true], [true, true]]}
    layers: {loss: losses.CTC(reduction="sum")}
    call: loss(y, p)
    # Two samples, and 3 of the 4 paths spell the label.
    reference: -2 * np.log(3 / 4)
    modes: [eager]
    known:
      - fails: values
        because: "`Loss.__call__` multiplies CTC's loss for each sample by the mask over samples and steps. With as many samples as steps the two broadcast, and each loss is counted once for each step."
        cause: ctc-loss-is-multiplied-by-step-mask
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "after_a_dense_layer", targets: [jax], modes: [eager, jit], of: "raises", says: "ValueError: Incompatible shapes for broadcasting: shapes=[(2,), (2, 3)]"}
  - {case: "after_a_dense_layer", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: operands could not be broadcast together with shapes (2,) (2,3)"}
  - {case: "after_a_dense_layer", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__Mul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Incompatible shapes: [2] vs. [2,3] [Op:Mul] name:"}
  - {case: "after_a_dense_layer", targets: [tensorflow], modes: [jit], of: "raises", says: "ValueError: Dimensions must be equal, but are 2 and 3 for '{{node ctc/mul}} = Mul[T=DT_FLOAT](ctc/ctc_loss_dense/IdentityN, ctc/SelectV2)' with input shapes: [2], [2,3]."}
  - {case: "after_a_dense_layer", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: The size of tensor a (2) must match the size of tensor b (3) at non-singleton dimension 1"}
  - {case: "after_a_dense_layer", targets: [torch], modes: [jit], of: "raises", says: "TorchRuntimeError: RuntimeError: Attempting to broadcast a dimension of length 3 at -1! Mismatching argument at index 1 had torch.Size([2, 3]); but expected shape should be broadcastable to [1, 2]"}
  - {case: "as_many_samples_as_steps", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [1.150728]}
