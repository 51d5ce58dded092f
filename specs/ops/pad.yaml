title: pad adds constants or mirrored elements before and after each axis
inputs:
  x: {shape: [null, 3, 4]}
params: {widths: [[0, 0], [1, 2], [3, 0]], args: {constant_values: 1.5}}
call: ops.pad(x, widths, **args)
reference: np.pad(x, widths, **args)
cases:
  main:
    expect: {shape: [null, 6, 7], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  mirrors:
    matrix: {args: [{mode: reflect}, {mode: symmetric}]}
  zeros_around_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {widths: [[1, 0], [0, 2]], args: {}}
  short_widths:
    matrix: {widths: [2, (2,), [[1, 2]]]}
    inputs: {x: {shape: [3, 4]}}
    modes: [eager, symbolic]
  reflects_every_axis:
    params: {widths: [[1, 0], [1, 2], [3, 0]], args: {mode: reflect}}
    modes: [eager, symbolic]
    except:
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: NotImplementedError, match: Padding size 6 is not supported}, unsupported: true}
        because: torch reflects only behind a leading axis that is not padded. Its error says so, and so does a comment in Keras's backend.
  further_modes:
    matrix: {mode: [edge, wrap, linear_ramp, maximum, mean, median, minimum]}
    call: ops.pad(x, widths, mode)
    reference: np.pad(x, widths, mode)
    modes: [eager]
    except:
      - when: {backend: tensorflow}
        expect: {raises: ValueError}
        because: The docstring limits TensorFlow to constant, reflect and symmetric. Build the border with `ops.take` or `ops.concatenate`.
      - when: {backend: torch}
        expect: {raises: NotImplementedError}
        because: The docstring limits torch to constant, reflect, symmetric and circular. Build the border with `ops.take` or `ops.concatenate`.
  circular:
    call: ops.pad(x, widths, "circular")
    reference: np.pad(x, widths, "wrap")
    modes: [eager]
    except:
      - when: {backend: [jax, tensorflow, numpy]}
        expect: {raises: {type: Exception, match: (?i)circular}}
        because: The docstring gives this mode to torch alone. On JAX and NumPy it is called `wrap`.
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    params: {args: {}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  constant_with_another_mode:
    params: {args: {mode: reflect, constant_values: 1}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
