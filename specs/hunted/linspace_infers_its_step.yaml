title: linspace returns its step in a symbolic call too
inputs:
  start: [0, 1]
  stop: [3, 7]
call: ops.linspace(start, stop, 4, retstep=True)
reference: np.linspace(start, stop, 4, retstep=True)
modes: [eager, symbolic]
known:
  - when: {mode: symbolic}
    fails: raises
    because: "`Linspace.compute_output_spec` gives None for the step, and an operation's outputs must all be tensors."
    cause: symbolic-linspace-refuses-retstep
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "ValueError: All operation outputs must be tensors. Operation <Operation name=linspace> returned a non-tensor. Non-tensor received: None"}
