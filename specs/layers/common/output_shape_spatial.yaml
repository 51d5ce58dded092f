title: The output shape of a convolution, pooling or reshaping layer is right before it is built, and for shapes that are lists
python: shapes.py
# A sample is the layer's arguments, the shape of its input, and that of its output, where -1 is an unknown size.
# The sizes of several outputs stand in one row.
reference: sample[2]
modes: [eager]
cases:
  Conv1D:
    matrix:
      sample: &Conv1D_sample
        [[{dilation_rate: 2}, (None, 7, 3), [-1, 3, 4]], [{strides: 2, padding: same}, (None, 7, 3), [-1, 4, 4]],
         [{strides: 2}, (None, 7, 3), [-1, 3, 4]], [{strides: 2}, (None, None, 3), [-1, -1, 4]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7), [-1, 4, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Conv1D(4, 3, **sample[0]), sample[1], how)
  Conv2D:
    matrix:
      sample: &Conv2D_sample
        [[{dilation_rate: 2}, (None, 7, 8, 3), [-1, 3, 4, 4]], [{strides: 2, padding: same}, (None, 7, 8, 3), [-1, 4, 4, 4]],
         [{strides: 2}, (None, 7, 8, 3), [-1, 3, 3, 4]], [{strides: 2}, (None, None, 8, 3), [-1, -1, 3, 4]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7, 8), [-1, 4, 3, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Conv2D(4, 3, **sample[0]), sample[1], how)
  Conv3D:
    matrix:
      sample:
        [[{dilation_rate: 2}, (None, 7, 8, 9, 3), [-1, 3, 4, 5, 4]],
         [{strides: 2, padding: same}, (None, 7, 8, 9, 3), [-1, 4, 4, 5, 4]],
         [{strides: 2}, (None, 7, 8, 9, 3), [-1, 3, 3, 4, 4]], [{strides: 2}, (None, None, 8, 9, 3), [-1, -1, 3, 4, 4]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7, 8, 9), [-1, 4, 3, 3, 4]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Conv3D(4, 3, **sample[0]), sample[1], how)
  SeparableConv1D:
    matrix:
      sample: *Conv1D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.SeparableConv1D(4, 3, **sample[0]), sample[1], how)
  SeparableConv2D:
    matrix:
      sample: *Conv2D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.SeparableConv2D(4, 3, **sample[0]), sample[1], how)
  DepthwiseConv1D:
    matrix:
      sample:
        [[{dilation_rate: 2}, (None, 7, 3), [-1, 3, 6]], [{strides: 2, padding: same}, (None, 7, 3), [-1, 4, 6]],
         [{strides: 2}, (None, 7, 3), [-1, 3, 6]], [{strides: 2}, (None, None, 3), [-1, -1, 6]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7), [-1, 6, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.DepthwiseConv1D(3, depth_multiplier=2, **sample[0]), sample[1], how)
  DepthwiseConv2D:
    matrix:
      sample:
        [[{dilation_rate: 2}, (None, 7, 8, 3), [-1, 3, 4, 6]], [{strides: 2, padding: same}, (None, 7, 8, 3), [-1, 4, 4, 6]],
         [{strides: 2}, (None, 7, 8, 3), [-1, 3, 3, 6]], [{strides: 2}, (None, None, 8, 3), [-1, -1, 3, 6]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7, 8), [-1, 6, 3, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.DepthwiseConv2D(3, depth_multiplier=2, **sample[0]), sample[1], how)
  Conv1D_causal:
    matrix:
      sample: [[{padding: causal, dilation_rate: 2}, (None, 7, 3), [-1, 7, 4]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Conv1D(4, 3, **sample[0]), sample[1], how)
  Conv1DTranspose:
    matrix:
      sample:
        [[{dilation_rate: 2}, (None, 7, 3), [-1, 11, 4]], [{strides: 2, padding: same}, (None, 7, 3), [-1, 14, 4]],
         [{strides: 2, output_padding: 0}, (None, 7, 3), [-1, 15, 4]],
         [{strides: 2, output_padding: 1}, (None, 7, 3), [-1, 16, 4]],
         [{strides: 2, output_padding: 1}, (None, None, 3), [-1, -1, 4]],
         [{strides: 2, output_padding: 1, data_format: channels_first}, (None, 3, 7), [-1, 4, 16]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Conv1DTranspose(4, 3, **sample[0]), sample[1], how)
  Conv2DTranspose:
    matrix:
      sample:
        [[{dilation_rate: 2}, (None, 7, 8, 3), [-1, 11, 12, 4]],
         [{strides: 2, padding: same}, (None, 7, 8, 3), [-1, 14, 16, 4]],
         [{strides: 2, output_padding: 0}, (None, 7, 8, 3), [-1, 15, 17, 4]],
         [{strides: 2, output_padding: 1}, (None, 7, 8, 3), [-1, 16, 18, 4]],
         [{strides: 2, output_padding: 1}, (None, None, 8, 3), [-1, -1, 18, 4]],
         [{strides: 2, output_padding: 1, data_format: channels_first}, (None, 3, 7, 8), [-1, 4, 16, 18]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Conv2DTranspose(4, 3, **sample[0]), sample[1], how)
  Conv3DTranspose:
    matrix:
      sample:
        [[{dilation_rate: 2}, (None, 7, 8, 9, 3), [-1, 11, 12, 13, 4]],
         [{strides: 2, padding: same}, (None, 7, 8, 9, 3), [-1, 14, 16, 18, 4]],
         [{strides: 2, output_padding: 0}, (None, 7, 8, 9, 3), [-1, 15, 17, 19, 4]],
         [{strides: 2, output_padding: 1}, (None, 7, 8, 9, 3), [-1, 16, 18, 20, 4]],
         [{strides: 2, output_padding: 1}, (None, None, 8, 9, 3), [-1, -1, 18, 20, 4]],
         [{strides: 2, output_padding: 1, data_format: channels_first}, (None, 3, 7, 8, 9), [-1, 4, 16, 18, 20]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Conv3DTranspose(4, 3, **sample[0]), sample[1], how)
  MaxPooling1D:
    matrix:
      sample: &MaxPooling1D_sample
        [[{}, (None, 7, 3), [-1, 2, 3]], [{strides: 2, padding: same}, (None, 7, 3), [-1, 4, 3]],
         [{strides: 2}, (None, 7, 3), [-1, 3, 3]], [{strides: 2}, (None, None, 3), [-1, -1, 3]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7), [-1, 3, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.MaxPooling1D(3, **sample[0]), sample[1], how)
  MaxPooling2D:
    matrix:
      sample: &MaxPooling2D_sample
        [[{}, (None, 7, 8, 3), [-1, 2, 2, 3]], [{strides: 2, padding: same}, (None, 7, 8, 3), [-1, 4, 4, 3]],
         [{strides: 2}, (None, 7, 8, 3), [-1, 3, 3, 3]], [{strides: 2}, (None, None, 8, 3), [-1, -1, 3, 3]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7, 8), [-1, 3, 3, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.MaxPooling2D(3, **sample[0]), sample[1], how)
  MaxPooling3D:
    matrix:
      sample: &MaxPooling3D_sample
        [[{}, (None, 7, 8, 9, 3), [-1, 2, 2, 3, 3]], [{strides: 2, padding: same}, (None, 7, 8, 9, 3), [-1, 4, 4, 5, 3]],
         [{strides: 2}, (None, 7, 8, 9, 3), [-1, 3, 3, 4, 3]], [{strides: 2}, (None, None, 8, 9, 3), [-1, -1, 3, 4, 3]],
         [{strides: 2, data_format: channels_first}, (None, 3, 7, 8, 9), [-1, 3, 3, 3, 4]]]
      how: [unbuilt, lists]
    call: output_shape(layers.MaxPooling3D(3, **sample[0]), sample[1], how)
  AveragePooling1D:
    matrix:
      sample: *MaxPooling1D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.AveragePooling1D(3, **sample[0]), sample[1], how)
  AveragePooling2D:
    matrix:
      sample: *MaxPooling2D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.AveragePooling2D(3, **sample[0]), sample[1], how)
  AveragePooling3D:
    matrix:
      sample: *MaxPooling3D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.AveragePooling3D(3, **sample[0]), sample[1], how)
  GlobalMaxPooling1D:
    matrix:
      sample: &GlobalMaxPooling1D_sample
        [[{}, (None, None, 3), [-1, 3]], [{keepdims: True}, (None, None, 3), [-1, 1, 3]],
         [{keepdims: True, data_format: channels_first}, (2, 3, 5), [2, 3, 1]]]
      how: [unbuilt, lists]
    call: output_shape(layers.GlobalMaxPooling1D(**sample[0]), sample[1], how)
  GlobalMaxPooling2D:
    matrix:
      sample: &GlobalMaxPooling2D_sample
        [[{}, (None, None, None, 3), [-1, 3]], [{keepdims: True}, (None, None, None, 3), [-1, 1, 1, 3]],
         [{keepdims: True, data_format: channels_first}, (2, 3, 5, 5), [2, 3, 1, 1]]]
      how: [unbuilt, lists]
    call: output_shape(layers.GlobalMaxPooling2D(**sample[0]), sample[1], how)
  GlobalMaxPooling3D:
    matrix:
      sample: &GlobalMaxPooling3D_sample
        [[{}, (None, None, None, None, 3), [-1, 3]], [{keepdims: True}, (None, None, None, None, 3), [-1, 1, 1, 1, 3]],
         [{keepdims: True, data_format: channels_first}, (2, 3, 5, 5, 5), [2, 3, 1, 1, 1]]]
      how: [unbuilt, lists]
    call: output_shape(layers.GlobalMaxPooling3D(**sample[0]), sample[1], how)
  AdaptiveMaxPooling1D:
    matrix:
      sample: &AdaptiveMaxPooling1D_sample
        [[{output_size: 2}, (None, None, 3), [-1, 2, 3]],
         [{output_size: [2], data_format: channels_first}, (2, 5, 7), [2, 5, 2]]]
      how: [unbuilt, lists]
    call: output_shape(layers.AdaptiveMaxPooling1D(**sample[0]), sample[1], how)
  AdaptiveMaxPooling2D:
    matrix:
      sample: &AdaptiveMaxPooling2D_sample
        [[{output_size: 2}, (None, None, None, 3), [-1, 2, 2, 3]],
         [{output_size: [2, 3], data_format: channels_first}, (2, 5, 7, 7), [2, 5, 2, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.AdaptiveMaxPooling2D(**sample[0]), sample[1], how)
  AdaptiveMaxPooling3D:
    matrix:
      sample: &AdaptiveMaxPooling3D_sample
        [[{output_size: 2}, (None, None, None, None, 3), [-1, 2, 2, 2, 3]],
         [{output_size: [2, 3, 4], data_format: channels_first}, (2, 5, 7, 7, 7), [2, 5, 2, 3, 4]]]
      how: [unbuilt, lists]
    call: output_shape(layers.AdaptiveMaxPooling3D(**sample[0]), sample[1], how)
  GlobalAveragePooling1D:
    matrix:
      sample: *GlobalMaxPooling1D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.GlobalAveragePooling1D(**sample[0]), sample[1], how)
  GlobalAveragePooling2D:
    matrix:
      sample: *GlobalMaxPooling2D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.GlobalAveragePooling2D(**sample[0]), sample[1], how)
  GlobalAveragePooling3D:
    matrix:
      sample: *GlobalMaxPooling3D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.GlobalAveragePooling3D(**sample[0]), sample[1], how)
  AdaptiveAveragePooling1D:
    matrix:
      sample: *AdaptiveMaxPooling1D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.AdaptiveAveragePooling1D(**sample[0]), sample[1], how)
  AdaptiveAveragePooling2D:
    matrix:
      sample: *AdaptiveMaxPooling2D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.AdaptiveAveragePooling2D(**sample[0]), sample[1], how)
  AdaptiveAveragePooling3D:
    matrix:
      sample: *AdaptiveMaxPooling3D_sample
      how: [unbuilt, lists]
    call: output_shape(layers.AdaptiveAveragePooling3D(**sample[0]), sample[1], how)
  Cropping1D:
    matrix:
      sample: [[{cropping: 2}, (None, 7, 3), [-1, 3, 3]], [{cropping: 2}, (None, None, 3), [-1, -1, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Cropping1D(**sample[0]), sample[1], how)
  Cropping2D:
    matrix:
      sample:
        [[{cropping: 2}, (None, 7, 8, 3), [-1, 3, 4, 3]], [{cropping: 2}, (None, None, 8, 3), [-1, -1, 4, 3]],
         [{cropping: 2, data_format: channels_first}, (None, 3, 7, 8), [-1, 3, 3, 4]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Cropping2D(**sample[0]), sample[1], how)
  Cropping3D:
    matrix:
      sample:
        [[{cropping: 2}, (None, 7, 8, 9, 3), [-1, 3, 4, 5, 3]], [{cropping: 2}, (None, None, 8, 9, 3), [-1, -1, 4, 5, 3]],
         [{cropping: 2, data_format: channels_first}, (None, 3, 7, 8, 9), [-1, 3, 3, 4, 5]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Cropping3D(**sample[0]), sample[1], how)
  ZeroPadding1D:
    matrix:
      sample:
        [[{padding: 2}, (None, 7, 3), [-1, 11, 3]], [{padding: 2}, (None, None, 3), [-1, -1, 3]],
         [{padding: 2, data_format: channels_first}, (None, 3, 7), [-1, 3, 11]]]
      how: [unbuilt, lists]
    call: output_shape(layers.ZeroPadding1D(**sample[0]), sample[1], how)
  ZeroPadding2D:
    matrix:
      sample:
        [[{padding: 2}, (None, 7, 8, 3), [-1, 11, 12, 3]], [{padding: 2}, (None, None, 8, 3), [-1, -1, 12, 3]],
         [{padding: 2, data_format: channels_first}, (None, 3, 7, 8), [-1, 3, 11, 12]]]
      how: [unbuilt, lists]
    call: output_shape(layers.ZeroPadding2D(**sample[0]), sample[1], how)
  ZeroPadding3D:
    matrix:
      sample:
        [[{padding: 2}, (None, 7, 8, 9, 3), [-1, 11, 12, 13, 3]], [{padding: 2}, (None, None, 8, 9, 3), [-1, -1, 12, 13, 3]],
         [{padding: 2, data_format: channels_first}, (None, 3, 7, 8, 9), [-1, 3, 11, 12, 13]]]
      how: [unbuilt, lists]
    call: output_shape(layers.ZeroPadding3D(**sample[0]), sample[1], how)
  UpSampling1D:
    matrix:
      sample: [[{size: 3}, (None, 7, 3), [-1, 21, 3]], [{size: 3}, (None, None, 3), [-1, -1, 3]]]
      how: [unbuilt, lists]
    call: output_shape(layers.UpSampling1D(**sample[0]), sample[1], how)
  UpSampling2D:
    matrix:
      sample:
        [[{size: 3}, (None, 7, 8, 3), [-1, 21, 24, 3]], [{size: 3}, (None, None, 8, 3), [-1, -1, 24, 3]],
         [{size: 3, data_format: channels_first}, (None, 3, 7, 8), [-1, 3, 21, 24]]]
      how: [unbuilt, lists]
    call: output_shape(layers.UpSampling2D(**sample[0]), sample[1], how)
  UpSampling3D:
    matrix:
      sample:
        [[{size: 3}, (None, 7, 8, 9, 3), [-1, 21, 24, 27, 3]], [{size: 3}, (None, None, 8, 9, 3), [-1, -1, 24, 27, 3]],
         [{size: 3, data_format: channels_first}, (None, 3, 7, 8, 9), [-1, 3, 21, 24, 27]]]
      how: [unbuilt, lists]
    call: output_shape(layers.UpSampling3D(**sample[0]), sample[1], how)
  Flatten:
    matrix:
      sample:
        [[{}, (None, 2, 3), [-1, 6]], [{}, (2, None, 3), [2, -1]], [{}, (2,), [2, 1]],
         [{data_format: channels_first}, (2, 3, 4), [2, 12]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Flatten(**sample[0]), sample[1], how)
  Permute:
    matrix:
      sample: [[{dims: [2, 3, 1]}, (2, None, 4, 5), [2, 4, 5, -1]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Permute(**sample[0]), sample[1], how)
  RepeatVector:
    matrix:
      sample: [[{n: 3}, (None, None), [-1, 3, -1]]]
      how: [unbuilt, lists]
    call: output_shape(layers.RepeatVector(**sample[0]), sample[1], how)
  Reshape:
    matrix:
      sample:
        [[{target_shape: [-1, 2]}, (None, 3, 4), [-1, 6, 2]], [{target_shape: (-1, 2)}, (2, None, 4), [2, -1, 2]],
         [{target_shape: (3, 4)}, (2, None), [2, 3, 4]], [{target_shape: ()}, (2, 1), [2]]]
      how: [unbuilt, lists]
    call: output_shape(layers.Reshape(**sample[0]), sample[1], how)
