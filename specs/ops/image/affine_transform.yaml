title: affine_transform reads each output pixel where the transform sends it
inputs:
  x: {shape: [null, 4, 5, 3], range: [1, 2]}
  t: {values: [[0.9, 0.3, -1.23, -0.2, 1.1, 0.74, 0, 0], [1.2, -0.1, 0.37, 0.3, 0.8, -1.46, 0, 0]], shape: [null, 8]}
params: {args: {}}
call: ops.image.affine_transform(x, t, **args)
reference: ref.image.warp(x, t, **args)
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit, grad]
    expect: {shape: [null, 4, 5, 3], dtype: float32, grad: {x: numeric}}
    except:
      - {rule: tensorflow_cannot_compile_warps, when: {mode: [jit, grad]}}
  nearest_with_a_fill_value:
    params: {args: {interpolation: nearest, fill_value: 7}}
  filling:
    matrix: {fill_mode: [nearest, wrap, reflect]}
    call: ops.image.affine_transform(x, t, fill_mode=fill_mode)
    reference: ref.image.warp(x, t, fill_mode=fill_mode)
  one_image_with_channels_first:
    call: ops.image.affine_transform(ops.moveaxis(x[0], 2, 0), t[0], data_format="channels_first")
    reference: np.moveaxis(ref.image.warp(x, t)[0], 2, 0)
  projective_entries_count_as_zero:
    inputs: {t: [1, 0, 0, 0, 1, 0, 0.25, 0.5]}
    reference: x
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {values: "ref.image.warp(x, t)"}
        because: The documentation gives c0 and c1 an effect on TensorFlow alone. Use perspective_transform for a projective map.
  halves:
    matrix: {half: [float16, bfloat16]}
    call: ops.image.affine_transform(ops.cast(x, half), t)
    expect: {dtype: half}
  nan:
    inputs: {x: [[[[nan], [1], [2], [3]]]], t: [1, 0, 0.25, 0, 1, 0, 0, 0]}
  six_entries:
    inputs: {t: [1, 0, 0, 0, 1, 0]}
    expect: {raises: ValueError}
