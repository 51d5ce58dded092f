title: The output shape of a preprocessing layer is right before it is built, for shapes that are lists, and in a symbolic call
python: shapes.py
# A sample is the layer's arguments, the shape of its input, and that of its output, where -1 is an unknown size.
# The sizes of several outputs stand in one row.
reference: sample[2]
modes: [eager]
cases:
  CenterCrop:
    matrix:
      sample: &CenterCrop_sample
        [[{}, (None, None, None, 3), [-1, 4, 5, 3]], [{}, (7, 8, 3), [4, 5, 3]],
         [{data_format: channels_first}, (2, 3, 7, 8), [2, 3, 4, 5]], [{data_format: channels_first}, (3, 7, 8), [3, 4, 5]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.CenterCrop(4, 5, **sample[0]), sample[1], how)
  RandomCrop:
    matrix:
      sample: *CenterCrop_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.RandomCrop(4, 5, **sample[0]), sample[1], how)
  Resizing:
    matrix:
      sample: *CenterCrop_sample
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Resizing(4, 5, **sample[0]), sample[1], how)
  AugMix:
    matrix:
      sample: &AugMix_sample [[{}, (None, None, None, 3), [-1, -1, -1, 3]], [{data_format: channels_first}, (3, 7, 8), [3, 7, 8]]]
      how: [unbuilt, symbolic]
    call: output_shape(layers.AugMix(**sample[0]), sample[1], how)
  RandAugment:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandAugment(**sample[0]), sample[1], how)
  AutoContrast:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.AutoContrast(**sample[0]), sample[1], how)
  Equalization:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.Equalization(**sample[0]), sample[1], how)
  ContrastLimitedAdaptiveHistogramEqualization:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.ContrastLimitedAdaptiveHistogramEqualization(**sample[0]), sample[1], how)
  CutMix:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.CutMix(**sample[0]), sample[1], how)
  MixUp:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.MixUp(**sample[0]), sample[1], how)
  Mosaic:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.Mosaic(**sample[0]), sample[1], how)
  RandomColorJitter:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomColorJitter(**sample[0]), sample[1], how)
  RandomElasticTransform:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomElasticTransform(**sample[0]), sample[1], how)
  RandomErasing:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomErasing(**sample[0]), sample[1], how)
  RandomFlip:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomFlip(**sample[0]), sample[1], how)
  RandomGaussianBlur:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomGaussianBlur(**sample[0]), sample[1], how)
  RandomGrayscale:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomGrayscale(**sample[0]), sample[1], how)
  RandomInvert:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomInvert(**sample[0]), sample[1], how)
  RandomPerspective:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomPerspective(**sample[0]), sample[1], how)
  RandomShear:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomShear(**sample[0]), sample[1], how)
  Solarization:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.Solarization(**sample[0]), sample[1], how)
  RandomBrightness:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomBrightness(0.5, **sample[0]), sample[1], how)
  RandomColorDegeneration:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomColorDegeneration(0.5, **sample[0]), sample[1], how)
  RandomContrast:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomContrast(0.5, **sample[0]), sample[1], how)
  RandomHue:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomHue(0.5, **sample[0]), sample[1], how)
  RandomRotation:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomRotation(0.5, **sample[0]), sample[1], how)
  RandomSaturation:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomSaturation(0.5, **sample[0]), sample[1], how)
  RandomSharpness:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomSharpness(0.5, **sample[0]), sample[1], how)
  RandomZoom:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomZoom(0.5, **sample[0]), sample[1], how)
  RandomPosterization:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomPosterization(4, **sample[0]), sample[1], how)
  RandomTranslation:
    matrix:
      sample: *AugMix_sample
      how: [unbuilt, symbolic]
    call: output_shape(layers.RandomTranslation(0.5, 0.5, **sample[0]), sample[1], how)
  Rescaling:
    matrix:
      sample: [[{scale: [1.0, 2.0, 3.0]}, (None, None, 3), [-1, -1, 3]]]
      how: [unbuilt, lists, symbolic]
    call: output_shape(layers.Rescaling(**sample[0]), sample[1], how)
  CategoryEncoding:
    matrix:
      sample:
        [[{output_mode: one_hot}, (2, 3), [2, 3, 4]], [{output_mode: one_hot}, (2, 1), [2, 4]],
         [{output_mode: one_hot}, (2,), [2, 4]], [{output_mode: multi_hot}, (2, 3), [2, 4]],
         [{output_mode: count}, (2, 3), [2, 4]], [{output_mode: multi_hot}, (2,), [4]]]
      how: [unbuilt, symbolic, real]
    call: output_shape(layers.CategoryEncoding(4, **sample[0]), sample[1], how)
  Discretization:
    matrix:
      sample: &Discretization_sample
        [[{output_mode: int}, (2, 3), [2, 3]], [{output_mode: one_hot}, (2, 3), [2, 3, 4]],
         [{output_mode: one_hot}, (2, 1), [2, 4]], [{output_mode: one_hot}, (2,), [2, 4]],
         [{output_mode: multi_hot}, (2, 3), [2, 4]], [{output_mode: count}, (2, 3), [2, 4]],
         [{output_mode: multi_hot}, (2,), [4]]]
      how: [unbuilt, symbolic, real]
    call: output_shape(layers.Discretization([0.0, 1.0, 2.0], **sample[0]), sample[1], how)
  Hashing:
    matrix:
      sample:
        [[{output_mode: int}, (2, 3), [2, 3]], [{output_mode: one_hot}, (2, 1), [2, 4]],
         [{output_mode: multi_hot}, (2, 3), [2, 4]], [{output_mode: count}, (2, 3), [2, 4]],
         [{output_mode: multi_hot}, (2,), [4]]]
      how: [unbuilt, symbolic, real]
    call: output_shape(layers.Hashing(4, **sample[0]), sample[1], how)
    except: [needs_tensorflow]
  Hashing_one_hot_adds_an_axis:
    matrix:
      sample:
        [[{output_mode: one_hot}, (2, 3), [2, 3, 4]], [{output_mode: one_hot}, (2,), [2, 4]]]
      how: [unbuilt, symbolic, real]
    call: output_shape(layers.Hashing(4, **sample[0]), sample[1], how)
    except: [needs_tensorflow]
  IntegerLookup:
    matrix:
      sample: *Discretization_sample
      how: [unbuilt, symbolic, real]
    call: output_shape(layers.IntegerLookup(vocabulary=[1, 2, 3], **sample[0]), sample[1], how)
    except: [needs_tensorflow]
  StringLookup:
    matrix:
      sample:
        [[{output_mode: int}, (2, 3), [2, 3]], [{output_mode: one_hot}, (2, 3), [2, 3, 4]],
         [{output_mode: one_hot}, (2, 1), [2, 4]], [{output_mode: one_hot}, (2,), [2, 4]],
         [{output_mode: multi_hot}, (2, 3), [2, 4]], [{output_mode: count}, (2, 3), [2, 4]],
         [{output_mode: multi_hot}, (2,), [4]],
         [{output_mode: count, max_tokens: 6, pad_to_max_tokens: True}, (None, 3), [-1, 6]]]
      how: [unbuilt, symbolic]
    call: output_shape(layers.StringLookup(vocabulary=["a", "b", "c"], **sample[0]), sample[1], how)
    except: [needs_tensorflow]
  TextVectorization:
    matrix:
      sample:
        [[{}, (None, 1), [-1, -1]], [{output_sequence_length: 5}, (2,), [2, 5]], [{output_mode: count}, (2,), [2, 3]]]
      how: [unbuilt, symbolic]
    call: output_shape(layers.TextVectorization(vocabulary=["a", "b"], **sample[0]), sample[1], how)
    except: [needs_tensorflow]
  HashedCrossing:
    matrix:
      sample:
        [[{}, [(None, 1), (None, 1)], [-1, 1]], [{output_mode: one_hot}, [(2,), (2,)], [2, 4]],
         [{output_mode: one_hot}, [(2, 1), (2, 1)], [2, 4]]]
      how: [unbuilt, symbolic]
    call: output_shape(layers.HashedCrossing(4, **sample[0]), sample[1], how)
    except: [needs_tensorflow]
  # Centred frames: 1 + samples // stride.
  MelSpectrogram:
    matrix:
      sample: [[{}, (2, 16), [2, 3, 5]], [{}, (2, 18), [2, 3, 5]], [{}, (16,), [3, 5]]]
      how: [unbuilt, symbolic, real]
    call: output_shape(layers.MelSpectrogram(8, 4, num_mel_bins=3, **sample[0]), sample[1], how)
  MelSpectrogram_one_sample_short_of_a_frame:
    matrix:
      sample: [[{}, (2, 19), [2, 3, 5]]]
      how: [unbuilt, symbolic, real]
    call: output_shape(layers.MelSpectrogram(8, 4, num_mel_bins=3, **sample[0]), sample[1], how)
  STFTSpectrogram:
    matrix:
      sample:
        [[{}, (2, 16, 1), [2, 3, 5]], [{padding: same}, (2, 16, 2), [2, 4, 10]],
         [{expand_dims: True}, (2, 16, 2), [2, 3, 5, 2]],
         [{expand_dims: True, data_format: channels_first}, (2, 2, 16), [2, 2, 3, 5]]]
      how: [unbuilt, symbolic]
    call: output_shape(layers.STFTSpectrogram(frame_length=8, frame_step=4, **sample[0]), sample[1], how)
  Pipeline:
    matrix:
      sample: [[{}, (None, 7, 8, 3), [-1, 4, 5, 3]]]
      how: [symbolic]
    call: output_shape(layers.Pipeline([layers.Rescaling(2.0), layers.CenterCrop(4, 5)], **sample[0]), sample[1], how)
