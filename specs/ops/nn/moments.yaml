title: moments gives the mean and the population variance along the given axes
inputs:
  x: {shape: [null, 3, 4]}
params: {axes: [1], keepdims: False}
call: ops.moments(x, axes, keepdims=keepdims)
reference: (x.mean(tuple(axes), keepdims=keepdims), x.var(tuple(axes), keepdims=keepdims))
cases:
  one_axis:
    call: ops.moments(x, axes)
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  several_axes_kept:
    params: {axes: [0, -1], keepdims: True}
  far_from_zero:
    inputs: {x: [[10000, 10001, 10002, 10003]]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  bfloat16_beyond_the_range_of_float16:
    inputs: {x: {values: [[0, 262144]], dtype: bfloat16}}
    modes: [eager]
  nan_and_infinity:
    inputs: {x: [[nan, 1, 2], [inf, 1, 2], [1, 2, 4]]}
  synchronized_on_one_device:
    call: ops.moments(x, axes, synchronized=True)
    modes: [eager]
    except:
      - when: {backend: [jax, torch, numpy]}
        expect: {raises: NotImplementedError}
        because: The docstring says that `synchronized` is for TensorFlow only. Leave it out.
