title: Every argument of a convolution, pooling or reshaping layer is in its config, and survives a round trip through JSON
python: configs.py
modes: [eager]
expect: {values: kept, dtype: string}
cases:
  Conv1D:
    matrix:
      change: &Conv1D_change
        [{kernel_size: 3, strides: 2, padding: same, activation: tanh, use_bias: False}, {dilation_rate: 2},
         {data_format: channels_first}, {filters: 6, groups: 2}, {lora_rank: 2, lora_alpha: 3},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Conv1D, dict(filters=4, kernel_size=2), change)
  Conv2D:
    matrix:
      change: *Conv1D_change
    call: kept(layers.Conv2D, dict(filters=4, kernel_size=2), change)
  Conv3D:
    matrix:
      change: *Conv1D_change
    call: kept(layers.Conv3D, dict(filters=4, kernel_size=2), change)
  Conv1DTranspose:
    matrix:
      change: &Conv1DTranspose_change
        [{kernel_size: 3, strides: 2, padding: same, activation: tanh, use_bias: False}, {dilation_rate: 2},
         {data_format: channels_first},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Conv1DTranspose, dict(filters=4, kernel_size=2), change)
  Conv2DTranspose:
    matrix:
      change: *Conv1DTranspose_change
    call: kept(layers.Conv2DTranspose, dict(filters=4, kernel_size=2), change)
  Conv3DTranspose:
    matrix:
      change: *Conv1DTranspose_change
    call: kept(layers.Conv3DTranspose, dict(filters=4, kernel_size=2), change)
  DepthwiseConv1D:
    matrix:
      change: &DepthwiseConv1D_change
        [{kernel_size: 3, strides: 2, padding: same, activation: tanh, use_bias: False}, {dilation_rate: 2},
         {data_format: channels_first}, {depth_multiplier: 2},
         {depthwise_initializer: he_normal, depthwise_regularizer: l1, depthwise_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.DepthwiseConv1D, dict(kernel_size=2), change)
  DepthwiseConv2D:
    matrix:
      change: *DepthwiseConv1D_change
    call: kept(layers.DepthwiseConv2D, dict(kernel_size=2), change)
  SeparableConv1D:
    matrix:
      change: &SeparableConv1D_change
        [{kernel_size: 3, strides: 2, padding: same, activation: tanh, use_bias: False}, {dilation_rate: 2},
         {data_format: channels_first}, {filters: 6, depth_multiplier: 2},
         {depthwise_initializer: he_normal, depthwise_regularizer: l1, depthwise_constraint: non_neg, pointwise_initializer: he_normal, pointwise_regularizer: l1, pointwise_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg, activity_regularizer: l2},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.SeparableConv1D, dict(filters=4, kernel_size=2), change)
  SeparableConv2D:
    matrix:
      change: *SeparableConv1D_change
    call: kept(layers.SeparableConv2D, dict(filters=4, kernel_size=2), change)
  MaxPooling1D:
    matrix:
      change: &MaxPooling1D_change
        [{pool_size: 3, strides: 1, padding: same}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.MaxPooling1D, dict(pool_size=2), change)
  MaxPooling2D:
    matrix:
      change: *MaxPooling1D_change
    call: kept(layers.MaxPooling2D, dict(pool_size=2), change)
  MaxPooling3D:
    matrix:
      change: *MaxPooling1D_change
    call: kept(layers.MaxPooling3D, dict(pool_size=2), change)
  AveragePooling1D:
    matrix:
      change: *MaxPooling1D_change
    call: kept(layers.AveragePooling1D, dict(pool_size=2), change)
  AveragePooling2D:
    matrix:
      change: *MaxPooling1D_change
    call: kept(layers.AveragePooling2D, dict(pool_size=2), change)
  AveragePooling3D:
    matrix:
      change: *MaxPooling1D_change
    call: kept(layers.AveragePooling3D, dict(pool_size=2), change)
  GlobalMaxPooling1D:
    matrix:
      change: &GlobalMaxPooling1D_change
        [{keepdims: True}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.GlobalMaxPooling1D, dict(), change)
  GlobalMaxPooling2D:
    matrix:
      change: *GlobalMaxPooling1D_change
    call: kept(layers.GlobalMaxPooling2D, dict(), change)
  GlobalMaxPooling3D:
    matrix:
      change: *GlobalMaxPooling1D_change
    call: kept(layers.GlobalMaxPooling3D, dict(), change)
  GlobalAveragePooling1D:
    matrix:
      change: *GlobalMaxPooling1D_change
    call: kept(layers.GlobalAveragePooling1D, dict(), change)
  GlobalAveragePooling2D:
    matrix:
      change: *GlobalMaxPooling1D_change
    call: kept(layers.GlobalAveragePooling2D, dict(), change)
  GlobalAveragePooling3D:
    matrix:
      change: *GlobalMaxPooling1D_change
    call: kept(layers.GlobalAveragePooling3D, dict(), change)
  AdaptiveMaxPooling1D:
    matrix:
      change: &AdaptiveMaxPooling1D_change
        [{output_size: 3}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.AdaptiveMaxPooling1D, dict(output_size=2), change)
  AdaptiveMaxPooling2D:
    matrix:
      change: *AdaptiveMaxPooling1D_change
    call: kept(layers.AdaptiveMaxPooling2D, dict(output_size=2), change)
  AdaptiveMaxPooling3D:
    matrix:
      change: *AdaptiveMaxPooling1D_change
    call: kept(layers.AdaptiveMaxPooling3D, dict(output_size=2), change)
  AdaptiveAveragePooling1D:
    matrix:
      change: *AdaptiveMaxPooling1D_change
    call: kept(layers.AdaptiveAveragePooling1D, dict(output_size=2), change)
  AdaptiveAveragePooling2D:
    matrix:
      change: *AdaptiveMaxPooling1D_change
    call: kept(layers.AdaptiveAveragePooling2D, dict(output_size=2), change)
  AdaptiveAveragePooling3D:
    matrix:
      change: *AdaptiveMaxPooling1D_change
    call: kept(layers.AdaptiveAveragePooling3D, dict(output_size=2), change)
  Cropping1D:
    matrix:
      change: [{cropping: (0, 2)}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Cropping1D, dict(), change)
  Cropping2D:
    matrix:
      change: &Cropping2D_change [{cropping: 2}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Cropping2D, dict(), change)
  Cropping3D:
    matrix:
      change: *Cropping2D_change
    call: kept(layers.Cropping3D, dict(), change)
  ZeroPadding1D:
    matrix:
      change: &ZeroPadding1D_change [{padding: 2}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.ZeroPadding1D, dict(), change)
  ZeroPadding2D:
    matrix:
      change: *ZeroPadding1D_change
    call: kept(layers.ZeroPadding2D, dict(), change)
  ZeroPadding3D:
    matrix:
      change: *ZeroPadding1D_change
    call: kept(layers.ZeroPadding3D, dict(), change)
  UpSampling1D:
    matrix:
      change: [{size: 3}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.UpSampling1D, dict(), change)
  UpSampling2D:
    matrix:
      change:
        [{size: 3, interpolation: bilinear}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.UpSampling2D, dict(), change)
  UpSampling3D:
    matrix:
      change: [{size: 3}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.UpSampling3D, dict(), change)
  Flatten:
    matrix:
      change: [{data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Flatten, dict(), change)
  Permute:
    matrix:
      change: [{dims: (2, 1)}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Permute, dict(dims=(1, 2)), change)
  RepeatVector:
    matrix:
      change: [{n: 3}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.RepeatVector, dict(n=2), change)
  Reshape:
    matrix:
      change: [{target_shape: (-1, 2)}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Reshape, dict(target_shape=(2,)), change)
