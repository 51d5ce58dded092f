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
  as_many_samples_as_steps:
    inputs:
      y: {values: [[1], [1]], dtype: int32}
      p: {values: [[[0, 0], [0, 0]], [[0, 0], [0, 0]]], mask: [[true, true], [true, true]]}
    layers: {loss: losses.CTC(reduction="sum")}
    call: loss(y, p)
    # Two samples, and 3 of the 4 paths spell the label.
    reference: -2 * np.log(3 / 4)
    modes: [eager]
