title: An axis that is named twice is refused, also under its two numbers
inputs: {x: {shape: [2, 4, 3]}}
expect: {raises: {type: Exception, match: "(?i)repeat|duplicate|multiple times|more than once|unique|different|(the|be) same|identical|permutation|distinct"}}
modes: [eager, symbolic]
cases:
  sum:
    call: ops.sum(x, axis=(1, -2))
    known:
      - &symbolic_reduction_accepts_repeated_axis
        when: {mode: symbolic}
        fails: raises
        because: Shape inference does not notice that two numbers name one axis.
        cause: symbolic-reduction-accepts-repeated-axis
        severity: minor
        owner: keras
  prod:
    call: ops.prod(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
      - when: {backend: torch, mode: eager}
        fails: raises
        because: The backend reduces the axes one by one, so the repeat removes the next axis.
        cause: torch-prod-accepts-repeated-axis
        severity: minor
        owner: keras
  mean:
    call: ops.mean(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  max:
    call: ops.max(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  min:
    call: ops.min(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  all:
    call: ops.all(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  any:
    call: ops.any(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  std:
    call: ops.std(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  var:
    call: ops.var(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  median:
    call: ops.median(x, axis=(1, -2))
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: transpose expects}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: RuntimeError, match: permute}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  nansum:
    call: ops.nansum(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  nanmean:
    call: ops.nanmean(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  logsumexp:
    call: ops.logsumexp(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  count_nonzero:
    call: ops.count_nonzero(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  flip:
    call: ops.flip(x, axis=(1, -2))
    known:
      - &symbolic_flip_and_rot90_accept_repeated_axis
        when: {mode: symbolic}
        fails: raises
        because: Shape inference does not notice that two numbers name one axis.
        cause: symbolic-flip-and-rot90-accept-repeated-axis
        severity: minor
        owner: keras
  norm:
    call: ops.linalg.norm(x, axis=(1, -2))
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  quantile:
    call: ops.quantile(x, 0.5, axis=(1, -2))
    except:
      - when: {backend: tensorflow, mode: eager}
        expect: {raises: {type: InvalidArgumentError, match: transpose expects}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
      - when: {backend: torch, mode: eager}
        expect: {raises: {type: RuntimeError, match: permute}}
        because: Nothing checks the axis, so the call is refused only when the input is transposed.
    known:
      - {<<: *symbolic_reduction_accepts_repeated_axis}
  expand_dims:
    call: ops.expand_dims(x, (1, -4))
    known:
      - &expand_dims_accepts_repeated_axis
        when: {mode: symbolic}
        fails: raises
        because: Nothing checks that the axes differ, so two are inserted, or shape inference runs out of sizes.
        cause: expand-dims-accepts-repeated-axis
        severity: minor
        owner: keras
      - {<<: *expand_dims_accepts_repeated_axis, when: {backend: [tensorflow, torch], mode: eager}}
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
    known:
      - {<<: *symbolic_flip_and_rot90_accept_repeated_axis}
  moveaxis:
    call: ops.moveaxis(x, (0, 1), (1, -2))
    known:
      - when: {mode: symbolic}
        fails: raises
        because: Nothing checks that the axes differ, so shape inference fails on a list that runs short.
        cause: symbolic-moveaxis-accepts-repeated-axis
        severity: minor
        owner: keras
      - when: {backend: [jax, tensorflow], mode: eager}
        fails: raises
        because: Nothing checks that the destinations differ.
        cause: moveaxis-accepts-repeated-destination
        severity: minor
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "count_nonzero", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "int32 of shape [2]"}
  - {case: "count_nonzero", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "int32 [2]"}
  - {case: "expand_dims", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "StopIteration"}
  - {case: "expand_dims", targets: [tensorflow, torch], modes: [eager], of: "raises", says: "float32 of shape [2, 1, 1, 4, 3]"}
  - {case: "expand_dims", targets: [tensorflow, torch], modes: [eager], of: "result: output 0", says: "float32 [2, 1, 1, 4, 3]", gives: [-0.8308206, -0.1777032, 0.6913964, 0.431899, -0.7609625, 0.932505, 0.09431387, -0.292609, -0.1530062, 0.9980213, -0.9500508, 0.6045327, -0.2314155, -0.7518622, 0.4986736, -0.3536673, -0.981051, -0.8289345, -0.1743637, -0.03424516, 0.6661713, -0.4695594, 0.2662252, -0.8816943]}
  - {case: "moveaxis", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "IndexError: list index out of range"}
  - {case: "moveaxis", targets: [jax, tensorflow], modes: [eager], of: "raises", says: "float32 of shape [3, 4, 2]"}
  - {case: "moveaxis", targets: [jax, tensorflow], modes: [eager], of: "result: output 0", says: "float32 [3, 4, 2]", gives: [-0.8308206, -0.2314155, 0.431899, -0.3536673, 0.09431387, -0.1743637, 0.9980213, -0.4695594, -0.1777032, -0.7518622, -0.7609625, -0.981051, -0.292609, -0.03424516, -0.9500508, 0.2662252, 0.6913964, 0.4986736, 0.932505, -0.8289345, -0.1530062, 0.6661713, 0.6045327, -0.8816943]}
  - {case: "prod", targets: [jax, numpy, tensorflow], modes: [symbolic], of: "raises", says: "float32 of shape [2]"}
  - {case: "prod", targets: [torch], modes: [eager, symbolic], of: "raises", says: "float32 of shape [2]"}
  - {case: "prod", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [2]", gives: [7.571897e-05, -1.094089e-05]}
  - {case: ["all", "any"], targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "bool of shape [2]"}
  - {case: ["all", "any"], targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "bool [2]"}
  - {case: ["flip", "rot90"], targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape [2, 4, 3]"}
  - {case: ["flip", "rot90"], targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 [2, 4, 3]"}
  - {case: ["logsumexp", "max", "mean", "median", "min", "nanmean", "nansum", "norm", "prod", "quantile", "std", "sum", "var"], targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "result: output 0", says: "float32 [2]"}
  - {case: ["logsumexp", "max", "mean", "median", "min", "nanmean", "nansum", "norm", "quantile", "std", "sum", "var"], targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "float32 of shape [2]"}
