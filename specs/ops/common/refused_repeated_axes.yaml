title: An axis that is named twice is refused, also under its two numbers
inputs: {x: {shape: [2, 4, 3]}}
expect: {raises: {type: Exception, match: "(?i)repeat|duplicate|multiple times|more than once|unique|different|(the|be) same|identical|permutation|distinct"}}
modes: [eager, symbolic]
cases:
  sum:
    call: ops.sum(x, axis=(1, -2))
  prod:
    call: ops.prod(x, axis=(1, -2))
  mean:
    call: ops.mean(x, axis=(1, -2))
  max:
    call: ops.max(x, axis=(1, -2))
  min:
    call: ops.min(x, axis=(1, -2))
  all:
    call: ops.all(x, axis=(1, -2))
  any:
    call: ops.any(x, axis=(1, -2))
  std:
    call: ops.std(x, axis=(1, -2))
  var:
    call: ops.var(x, axis=(1, -2))
  median:
    call: ops.median(x, axis=(1, -2))
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: transpose expects}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: RuntimeError, match: permute}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
  nansum:
    call: ops.nansum(x, axis=(1, -2))
  nanmean:
    call: ops.nanmean(x, axis=(1, -2))
  logsumexp:
    call: ops.logsumexp(x, axis=(1, -2))
  count_nonzero:
    call: ops.count_nonzero(x, axis=(1, -2))
  flip:
    call: ops.flip(x, axis=(1, -2))
  norm:
    call: ops.linalg.norm(x, axis=(1, -2))
  quantile:
    call: ops.quantile(x, 0.5, axis=(1, -2))
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: transpose expects}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: RuntimeError, match: permute}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
  expand_dims:
    call: ops.expand_dims(x, (1, -4))
  transpose:
    call: ops.transpose(x, (0, 1, -2))
  diagonal:
    call: ops.diagonal(x, 0, 1, -2)
  trace:
    call: ops.trace(x, 0, 1, -2)
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: transpose expects}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
  rot90:
    call: ops.rot90(x, axes=(1, -2))
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: transpose expects}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
  moveaxis:
    call: ops.moveaxis(x, (0, 1), (1, -2))
