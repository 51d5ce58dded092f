title: A layer hands its dtype policy to the layers that it makes, and keeps LoRA's factors in float32
python: changes.py
modes: [eager]
expect: {values: float16, dtype: string}
cases:
  MultiHeadAttention:
    call: compute_dtypes(layers.MultiHeadAttention(2, 2, dtype="mixed_float16"), (1, 2, 4), (1, 2, 4))
  GroupQueryAttention:
    call: compute_dtypes(layers.GroupQueryAttention(2, 2, 1, dtype="mixed_float16"), (1, 2, 4), (1, 2, 4))
  SimpleRNN:
    call: compute_dtypes(layers.SimpleRNN(2, dtype="mixed_float16"), (1, 2, 3))
  GRU:
    call: compute_dtypes(layers.GRU(2, dtype="mixed_float16"), (1, 2, 3))
  LSTM:
    call: compute_dtypes(layers.LSTM(2, dtype="mixed_float16"), (1, 2, 3))
  ConvLSTM1D:
    call: compute_dtypes(layers.ConvLSTM1D(2, 1, dtype="mixed_float16"), (1, 2, 2, 3))
  ConvLSTM2D:
    call: compute_dtypes(layers.ConvLSTM2D(2, 1, dtype="mixed_float16"), (1, 2, 2, 2, 3))
  ConvLSTM3D:
    call: compute_dtypes(layers.ConvLSTM3D(2, 1, dtype="mixed_float16"), (1, 2, 2, 2, 2, 3))
  AugMix:
    call: compute_dtypes(layers.AugMix(dtype="mixed_float16"), (1, 4, 4, 3))
  RandAugment:
    call: compute_dtypes(layers.RandAugment(dtype="mixed_float16"), (1, 4, 4, 3))
  # In half precision the small updates of fine-tuning would be rounded away.
  Dense_with_lora:
    call: trainable_dtypes(layers.Dense(2, dtype="float16"), (1, 3))
    expect: {values: float32 float32}
  EinsumDense_with_lora:
    call: trainable_dtypes(layers.EinsumDense("ab,bc->ac", 2, dtype="float16"), (1, 3))
    expect: {values: float32 float32}
  Embedding_with_lora:
    call: trainable_dtypes(layers.Embedding(3, 2, dtype="float16"), (1,))
    expect: {values: float32 float32}
  ReversibleEmbedding_with_lora:
    call: trainable_dtypes(layers.ReversibleEmbedding(3, 2, dtype="float16"), (1,))
    expect: {values: float32 float32}
  Conv1D_with_lora:
    call: trainable_dtypes(layers.Conv1D(2, 1, dtype="float16"), (1, 2, 3))
    expect: {values: float32 float32}
  Conv2D_with_lora:
    call: trainable_dtypes(layers.Conv2D(2, 1, dtype="float16"), (1, 2, 2, 3))
    expect: {values: float32 float32}
  Conv3D_with_lora:
    call: trainable_dtypes(layers.Conv3D(2, 1, dtype="float16"), (1, 2, 2, 2, 3))
    expect: {values: float32 float32}
