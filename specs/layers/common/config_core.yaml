title: Every argument of a dense, attention, normalization, merging or dropout layer is in its config, and survives a round trip through JSON
python: configs.py
modes: [eager]
expect: {values: kept, dtype: string}
cases:
  Dense:
    matrix:
      change:
        [{units: 3, activation: tanh, use_bias: False}, {lora_rank: 2, lora_alpha: 3},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Dense, dict(units=2), change)
  TernaryDense:
    matrix:
      change:
        [{units: 3, threshold: 0.1, activation: tanh, use_bias: False},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.TernaryDense, dict(units=2), change)
  EinsumDense:
    matrix:
      change:
        [{output_shape: 3, activation: tanh, bias_axes: "c"}, {lora_rank: 2, lora_alpha: 3},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.EinsumDense, dict(equation="ab,bc->ac", output_shape=2), change)
  Embedding:
    matrix:
      change:
        [{input_dim: 4, output_dim: 5, mask_zero: True}, {lora_rank: 2, lora_alpha: 3},
         {embeddings_initializer: he_normal, embeddings_regularizer: l1, embeddings_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Embedding, dict(input_dim=3, output_dim=2), change)
  ReversibleEmbedding:
    matrix:
      change:
        [{input_dim: 4, output_dim: 5, mask_zero: True}, {lora_rank: 2, lora_alpha: 3},
         {embeddings_initializer: he_normal, embeddings_regularizer: l1, embeddings_constraint: non_neg, activity_regularizer: l2},
         {tie_weights: False, reverse_dtype: float16, logit_soft_cap: 2.0}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.ReversibleEmbedding, dict(input_dim=3, output_dim=2), change)
  InputLayer:
    matrix:
      change: [{batch_size: 3, dtype: int32}, {optional: True}, {shape: (None, 3)}]
    call: kept(layers.InputLayer, dict(shape=(2,)), change)
  Identity:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.Identity, dict(), change)
  Add:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.Add, dict(), change)
  Subtract:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.Subtract, dict(), change)
  Multiply:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.Multiply, dict(), change)
  Average:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.Average, dict(), change)
  Maximum:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.Maximum, dict(), change)
  Minimum:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.Minimum, dict(), change)
  Masking:
    matrix:
      change: [{mask_value: 2.0}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Masking, dict(), change)
  Activation:
    matrix:
      change: [{activation: tanh}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Activation, dict(activation="relu"), change)
  ELU:
    matrix:
      change: [{alpha: 0.5}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.ELU, dict(), change)
  LeakyReLU:
    matrix:
      change: [{negative_slope: 0.5}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.LeakyReLU, dict(), change)
  ReLU:
    matrix:
      change: [{max_value: 2.0, negative_slope: 0.5, threshold: 1.0}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.ReLU, dict(), change)
  PReLU:
    matrix:
      change:
        [{shared_axes: [1]}, {alpha_initializer: he_normal, alpha_regularizer: l1, alpha_constraint: non_neg},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.PReLU, dict(), change)
  Softmax:
    matrix:
      change: [{axis: 1}, {axis: [1, 2]}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Softmax, dict(), change)
  Concatenate:
    matrix:
      change: [{axis: 1}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Concatenate, dict(), change)
  Dot:
    matrix:
      change: [{axes: [1, 2], normalize: True}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Dot, dict(axes=1), change)
  Attention:
    matrix:
      change:
        [{use_scale: True, score_mode: concat, dropout: 0.5}, {seed: 7}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Attention, dict(), change)
  AdditiveAttention:
    matrix:
      change: [{use_scale: False, dropout: 0.5}, {seed: 7}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.AdditiveAttention, dict(), change)
  MultiHeadAttention:
    matrix:
      change:
        [{num_heads: 3, key_dim: 4, value_dim: 5}, {output_shape: (2, 3)}, {attention_axes: (1, 2)},
         {dropout: 0.5, use_bias: False}, {sliding_window: 2}, {use_gate: True}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.MultiHeadAttention, dict(num_heads=2, key_dim=2), change)
  GroupQueryAttention:
    matrix:
      change:
        [{head_dim: 3, num_query_heads: 6, num_key_value_heads: 1}, {dropout: 0.5, use_bias: False}, {sliding_window: 2},
         {use_gate: True}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.GroupQueryAttention, dict(head_dim=2, num_query_heads=4, num_key_value_heads=2), change)
  BatchNormalization:
    matrix:
      change:
        [{axis: 1, epsilon: 0.1, center: False, scale: False},
         {beta_initializer: he_normal, beta_regularizer: l1, beta_constraint: non_neg, gamma_initializer: he_normal, gamma_regularizer: l1, gamma_constraint: non_neg},
         {momentum: 0.5, moving_mean_initializer: ones, moving_variance_initializer: zeros},
         {renorm: True, renorm_clipping: {rmax: 2}, renorm_momentum: 0.5}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.BatchNormalization, dict(), change)
  GroupNormalization:
    matrix:
      change:
        [{axis: 1, epsilon: 0.1, center: False, scale: False},
         {beta_initializer: he_normal, beta_regularizer: l1, beta_constraint: non_neg, gamma_initializer: he_normal, gamma_regularizer: l1, gamma_constraint: non_neg},
         {groups: -1}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.GroupNormalization, dict(), change)
  LayerNormalization:
    matrix:
      change:
        [{axis: 1, epsilon: 0.1, center: False, scale: False},
         {beta_initializer: he_normal, beta_regularizer: l1, beta_constraint: non_neg, gamma_initializer: he_normal, gamma_regularizer: l1, gamma_constraint: non_neg},
         {axis: [1, 2]}, {rms_scaling: True}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.LayerNormalization, dict(), change)
  RMSNormalization:
    matrix:
      change: [{axis: 1, epsilon: 0.1}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.RMSNormalization, dict(), change)
  UnitNormalization:
    matrix:
      change: [{axis: [1, 2]}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.UnitNormalization, dict(), change)
  SpectralNormalization:
    matrix:
      change: [{power_iterations: 3}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.SpectralNormalization, dict(layer=layers.Dense(2)), change)
  ActivityRegularization:
    matrix:
      change: [{l1: 0.1, l2: 0.2}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.ActivityRegularization, dict(), change)
  Dropout:
    matrix:
      change: &Dropout_change [{rate: 0.25, seed: 7}, {noise_shape: (None, 1)}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Dropout, dict(rate=0.5), change)
  AlphaDropout:
    matrix:
      change: *Dropout_change
    call: kept(layers.AlphaDropout, dict(rate=0.5), change)
  GaussianDropout:
    matrix:
      change: [{rate: 0.25, seed: 7}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.GaussianDropout, dict(rate=0.5), change)
  GaussianNoise:
    matrix:
      change: [{stddev: 0.25, seed: 7}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.GaussianNoise, dict(stddev=0.5), change)
  SpatialDropout1D:
    matrix:
      change: [{rate: 0.25, seed: 7}, {dtype: mixed_float16}]
    call: kept(layers.SpatialDropout1D, dict(rate=0.5), change)
  SpatialDropout2D:
    matrix:
      change: &SpatialDropout2D_change [{rate: 0.25, seed: 7}, {data_format: channels_first}, {dtype: mixed_float16}]
    call: kept(layers.SpatialDropout2D, dict(rate=0.5), change)
  SpatialDropout3D:
    matrix:
      change: *SpatialDropout2D_change
    call: kept(layers.SpatialDropout3D, dict(rate=0.5), change)
