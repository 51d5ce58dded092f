title: cond gives the result of the branch that the predicate selects
inputs:
  x: {shape: [null, 3]}
  pred: true
call: "ops.cond(pred, lambda: x * 2, lambda: x - 1)"
reference: x * 2 if pred else x - 1
cases:
  true_branch:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
    known:
      - when: {backend: jax, mode: symbolic}
        fails: raises
        match: __jax_array__
        because: The branches are traced by JAX with the KerasTensors that they close over left unconverted.
        cause: jax-symbolic-cond-refuses-closures
        severity: serious
        owner: keras
  false_branch_with_nan:
    inputs: {x: [nan, inf, 1], pred: false}
    known:
      - when: {backend: jax, mode: symbolic}
        fails: raises
        match: __jax_array__
        because: The branches are traced by JAX with the KerasTensors that they close over left unconverted.
        cause: jax-symbolic-cond-refuses-closures
        severity: serious
        owner: keras
  python_predicate_and_several_results:
    call: "ops.cond(False, lambda: (x, x), lambda: (-x, x + 1))"
    reference: (-x, x + 1)
    modes: [eager, traced]
  branches_differ_in_rank:
    call: "ops.cond(pred, lambda: x, lambda: x[0])"
    modes: [symbolic]
    expect: {raises: {type: ValueError, match: same kind}}
    known:
      - when: {backend: jax, mode: symbolic}
        fails: raises
        match: __jax_array__
        because: The branches are traced by JAX with the KerasTensors that they close over left unconverted.
        cause: jax-symbolic-cond-refuses-closures
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: ["branches_differ_in_rank", "false_branch_with_nan", "true_branch"], targets: [jax], modes: [symbolic], of: "raises", says: "ValueError: Triggering __jax_array__() during abstractification is no longer supported. To avoid this error, either explicitly convert your object using jax.numpy.array(), or register your object as a pytree."}
