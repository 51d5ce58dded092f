title: RandomCrop cuts one random window from a batch in training, and otherwise resizes the middle
inputs:
  x: {shape: [null, 6, 8, 3], range: [1, 2]}
params: {size: (3, 2), options: {}}
layers:
  crop: layers.RandomCrop(*size, seed=1, **options)
call: crop(x, training=True)
modes: [eager]
cases:
  inference_at_the_target_size:
    params: {size: (6, 8)}
    call: crop(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 6, 8, 3], dtype: float32}
    except: [image_layer_turns_jit_off]
  inference:
    call: crop(x, training=False)
    reference: ref.image.resize(x[:, :, 2:6], size)
    also: [symbolic]
  training:
    inputs: {x: {shape: [null, 6, 8, 3], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: &one_window
      shape: [null, 3, 2, 3]
      dtype: float32
      holds: np.any([np.array_equal(result, x[:, i:i + 3, j:j + 2]) for i in range(4) for j in range(7)])
    except:
      - when: {backend: jax, mode: jit}
        expect: {raises: {type: IndexError, match: static start/stop/step}}
        because: The layer slices at a random offset and sets `supports_jit = False`. Crop outside the compiled function, or use `ops.slice`.
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(crop(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    expect: *one_window
  too_small:
    params: {size: (12, 8)}
    reference: ref.image.resize(x[:, :, 2:6], size)
  nan:
    call: crop(x * nan, training=True)
    expect: {holds: np.isnan(result)}
  seeds:
    call: "[ops.stack([layer(x, training=True) for again in range(6)]) for layer in [layers.RandomCrop(*size, seed=seed) for seed in (1, 1, 2)]]"
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()", "(result[0] != result[0][0]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
