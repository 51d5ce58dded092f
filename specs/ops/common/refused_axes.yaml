title: An axis that the input does not have is refused, from either end
# Each framework has its own exception and its own words for it.
inputs: {x: {shape: [2, 4]}}
matrix: {axis: [2, -3]}
expect: {raises: {type: Exception, match: '(?i)out of (bounds|range)|invalid (reduction |transpose )?(axis|axes|dimension)|must be (an integer )?in|not in \[|Expected (axis|dim|concat)|axis.* range'}}
modes: [eager, symbolic]
cases:
  nanmedian:
    call: ops.nanmedian(x, axis=axis)
  argmax:
    call: ops.argmax(x, axis=axis)
  cumprod:
    call: ops.cumprod(x, axis=axis)
  nancumsum:
    call: ops.nancumsum(x, axis=axis)
  nancumprod:
    call: ops.nancumprod(x, axis=axis)
  diff:
    call: ops.diff(x, axis=axis)
    except:
      - when: {backend: numpy, mode: eager}
        expect: {raises: {type: AxisError, match: "-3|2"}}
        because: NumPy's message is the axis alone.
  trapezoid:
    call: ops.trapezoid(x, axis=axis)
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: "start <= limit"}}
        because: Nothing checks the axis, so the call is refused only when the axes before and after it are listed.
  rms_normalization:
    call: ops.rms_normalization(x, axis=axis)
  layer_normalization:
    call: ops.layer_normalization(x, axis=axis)
  nanquantile:
    call: ops.nanquantile(x, 0.3, axis=axis)
  nanpercentile:
    call: ops.nanpercentile(x, 30, axis=axis)
  repeat:
    call: ops.repeat(x, 2, axis=axis)
  split:
    call: ops.split(x, 2, axis=axis)
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: split_dim}}
        because: TensorFlow calls the axis `split_dim`.
  array_split:
    call: ops.array_split(x, 2, axis=axis)
  argpartition:
    call: ops.argpartition(x, 1, axis=axis)
  moments:
    call: ops.moments(x, [axis])
  swapaxes:
    call: ops.swapaxes(x, 0, axis)
  moveaxis_source:
    call: ops.moveaxis(x, axis, 0)
  moveaxis_destination:
    call: ops.moveaxis(x, 0, axis)
  transpose:
    call: ops.transpose(x, (0, axis))
  rot90:
    call: ops.rot90(x, axes=(axis, 0 if axis < 0 else 1))
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: transpose expects}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
  diagonal:
    call: ops.diagonal(x, 0, 0 if axis < 0 else 1, axis)
  trace:
    call: ops.trace(x, 0, 0 if axis < 0 else 1, axis)
  tensordot:
    call: ops.tensordot(x, x, ([axis], [0 if axis > 0 else 1]))
    except:
      - when: {backend: tensorflow, mode: eager, axis: -3}
        expect: {raises: {type: ValueError, match: could not be broadcast}}
        because: Nothing checks the axis, so the call is refused only when the sizes are compared.
  categorical_crossentropy:
    call: ops.categorical_crossentropy(x, x, True, axis)
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: "start <= limit"}}
        because: Nothing checks the axis, so the call is refused only when the axes before and after it are listed.
  sparse_categorical_crossentropy:
    call: ops.sparse_categorical_crossentropy(i, x, True, axis)
    inputs: {i: {values: [0, 1], dtype: int32}}
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: ValueError, match: "Only axis=-1"}}
        because: The backend refuses every axis but the last.
  one_hot:
    call: ops.one_hot(x, 3, axis=axis)
    matrix: {axis: [3, -4]}
    inputs: {x: {values: [[0, 1], [2, 1]], dtype: int32}}
  shuffle:
    call: random.shuffle(x, axis, seed=1)
    modes: [eager]
