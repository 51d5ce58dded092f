title: Every optimizer unscales, accumulates and clips the gradients, decays the weights, steps, constrains and averages
# Momentum is a subclass of Optimizer. On torch the built-in optimizers replace more of it, so some cases run SGD too.
python: custom.py
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  rates: "[0.4]"  # For a learning rate that is a function.
  opt: {make: "Momentum(**options)", build: "[w, b]"}
define:
  run: 'lambda gradients=(gw, gb), **more: ref.optimizers.run("SGD", dict(w=w0, b=b0), gradients, **dict(learning_rate=0.1, momentum=0.5) | options | more)'
  after: run()
steps:
  update: &update
    repeat: {t: [0, 1, 2, 3, 4, 5]}
    call: opt.apply([gw[t], gb[t]], [w, b])
    expect:
      state: {w: "after[t].w", b: "after[t].b", opt: "after[t].slots"}
  finalize: &finalize
    call: opt.finalize_variable_values([w, b])
    expect:
      state: {w: "after[-1].final.w", b: "after[-1].final.b"}
modes: [eager]
cases:
  # Ways to call it.
  plain: {}
  builds_on_the_first_step:
    layers: {opt: "optimizers.SGD(0.1, 0.5)"}
  variables_default_to_those_of_build:
    steps: {update: {<<: *update, call: "opt.apply([gw[t], gb[t]])"}}
  variables_in_another_order:
    params: {options: {gradient_accumulation_steps: 2}}
    steps: {update: {<<: *update, call: "opt.apply([gb[t], gw[t]], [b, w])"}}
  apply_gradients:
    steps:
      update: {<<: *update, call: "int(opt.apply_gradients(zip([gw[t], gb[t]], [w, b])))", reference: t + 1}
  no_gradients_is_no_step:
    call: opt.apply([], [])
    expect: {state: {opt: {iteration: 0}}}
  missing_gradient:
    params: {options: {weight_decay: 0.3, global_clipnorm: 0.9, use_ema: true, ema_momentum: 0.6}}
    define:
      after: run([[None if t in (1, 4) else gw[t] for t in range(6)], gb])
    steps:
      update: {<<: *update, call: "opt.apply([None if t in (1, 4) else gw[t], gb[t]], [w, b])"}

  # The learning rate.
  schedule:
    params: {options: {weight_decay: 0.3}}
    layers:
      opt: {make: "Momentum(optimizers.schedules.ExponentialDecay(0.4, 1, 0.5), **options)", build: "[w, b]"}
    define: &halving
      after: "run(learning_rate=lambda step: 0.4 * 0.5**step)"
    steps:
      update: *update
      rate: {call: opt.learning_rate, reference: 0.4 * 0.5**6}
  schedule_counts_every_accumulated_step:
    params: {options: {gradient_accumulation_steps: 2}}
    layers:
      opt: {make: "Momentum(optimizers.schedules.ExponentialDecay(0.4, 1, 0.5), **options)", build: "[w, b]"}
    define: *halving
  callable_rate:
    params: {options: {weight_decay: 0.3}}
    layers:
      opt: {make: "Momentum(lambda: rates[-1], **options)", build: "[w, b]"}
    define: *halving
    steps:
      update: {<<: *update, call: "rates.append(0.4 * 0.5**t) or opt.apply([gw[t], gb[t]], [w, b])"}
  rate_can_be_set:
    define: *halving
    steps:
      update: {<<: *update, call: "setattr(opt, 'learning_rate', 0.4 * 0.5**t) or opt.apply([gw[t], gb[t]], [w, b])"}
  schedule_can_be_set:
    define: *halving
    steps:
      set: setattr(opt, "learning_rate", optimizers.schedules.ExponentialDecay(0.4, 1, 0.5))
      update: *update
      rate_is_no_longer_a_variable: {call: "'learning_rate' in [v.name for v in opt.variables]", expect: {values: false}}
      number_cannot_replace_it: {call: "setattr(opt, 'learning_rate', 0.1)", expect: {raises: {type: TypeError, match: not settable}}}

  # Weight decay.
  weight_decay:
    params: {options: {weight_decay: 0.3}}
  excluded_variable:
    params: {options: {weight_decay: 0.3}}
    layers: {opt: "optimizers.SGD(0.1, 0.5, **options)"}
    define: {after: "run(no_decay=['w'])"}
    steps:
      exclude: opt.exclude_from_weight_decay(var_list=[w])
      update: *update
  excluded_part_of_a_name:
    params: {options: {weight_decay: 0.3}}
    layers: {b: "keras.Variable(b0, name='output_bias_1')", opt: "optimizers.SGD(0.1, 0.5, **options)"}
    define: {after: "run(no_decay=['b'])"}
    steps:
      exclude: opt.exclude_from_weight_decay(var_names=["gamma", "bias"])
      update: {<<: *update, expect: {state: {w: "after[t].w", b: "after[t].b"}}}
  everything_excluded:
    params: {options: {weight_decay: 0.3}}
    layers: {opt: "optimizers.SGD(0.1, 0.5, **options)"}
    define: {after: "run(no_decay=['w', 'b'])"}
    steps:
      exclude: opt.exclude_from_weight_decay(var_list=[w], var_names=["b"])
      update: *update
  exclusion_must_precede_build:
    call: opt.exclude_from_weight_decay(var_list=[w])
    expect: {raises: {type: ValueError, match: before the optimizer is built}}

  # Clipping. The gradients of b are zero at first, and lie on both sides of each limit.
  clipping:
    matrix: {limit: [{clipnorm: 0.9}, {clipvalue: 0.5}, {global_clipnorm: 0.9}]}
    inputs:
      gw: {shape: [6, 2, 3], range: [-0.6, 0.6]}
      gb: [[0, 0, 0], [3, -4, 0.2], [0.1, -0.2, 0.1], [-0.6, 0.6, 0.6], [0.5, 0, -0.5], [0, 0.01, 0]]
    layers:
      opt: {make: "Momentum(**limit)", build: "[w, b]"}
    define: {after: run(**limit)}
  global_norm_of_zero:
    inputs: {gw: {shape: [6, 2, 3], range: [0, 0]}, gb: {shape: [6, 3], range: [0, 0]}}
    params: {options: {global_clipnorm: 0.9}}

  # The moving average.
  average:
    params: {options: {use_ema: true}}
  overwriting_average:
    matrix: {every: [1, 2, 4]}
    layers:
      opt: {make: "Momentum(use_ema=True, ema_momentum=0.6, ema_overwrite_frequency=every)", build: "[w, b]"}
    define: {after: "run(use_ema=True, ema_momentum=0.6, ema_overwrite_frequency=every)"}
  average_is_off_by_default:
    params: {options: {ema_momentum: 0.6, ema_overwrite_frequency: 2}}
  average_accepts_the_ends_of_the_range:
    call: ops.array([optimizers.Optimizer(0.1, use_ema=True, ema_momentum=end).ema_momentum for end in (0.0, 1.0)])
    expect: {values: [0, 1]}

  # Accumulation.
  accumulation:
    params: {options: {gradient_accumulation_steps: 3}}
    steps:
      update: *update
      one_more: opt.apply([gw[0], gb[0]], [w, b])
      iterations_counts_updates: {call: int(opt.iterations), reference: 7 // 3}
  accumulation_with_a_missing_gradient:
    params: {options: {gradient_accumulation_steps: 3}}
    define:
      after: run([[None if t in (1, 3) else gw[t] for t in range(6)], gb])
    steps:
      update: {<<: *update, call: "opt.apply([None if t in (1, 3) else gw[t], gb[t]], [w, b])"}
  accumulation_ends_on_a_missing_gradient:
    params: {options: {gradient_accumulation_steps: 2}}
    # The documentation does not say whether w steps. Its old gradient must not reach the next average.
    steps:
      accumulate: opt.apply([gw[0], gb[0]], [w, b])
      update:
        call: opt.apply([None, gb[1]], [w, b])
        expect:
          state: {b: "after[1].b", opt: {w_gradient_accumulator: "np.zeros((2, 3))"}}
  accumulation_forgets_an_infinite_gradient:
    inputs: {gb: [[inf, 1, -inf], [1, -2, 1], [0.2, 0.4, 3], [0.4, -0.2, 1]], gw: {shape: [4, 2, 3]}}
    params: {options: {gradient_accumulation_steps: 2, clipvalue: 0.5}}
    layers:
      opt: {make: "optimizers.SGD(0.1, 0.5, **options)", build: "[w, b]"}
    steps: {update: {<<: *update, repeat: {t: [0, 1, 2, 3]}}}
  accumulation_and_average:
    params: {options: {gradient_accumulation_steps: 2, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 2}}
  accumulation_leaves_the_average_alone:
    params: {options: {gradient_accumulation_steps: 2, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 3}}
    steps: {update: {<<: *update, repeat: {t: [0, 1, 2, 3, 4]}}}

  # A fixed loss scale.
  loss_scale:
    params: {options: {loss_scale_factor: 8.0}}
    steps:
      scale: {call: opt.scale_loss(b0), reference: 8 * b0}
      update: *update
  no_loss_scale:
    call: opt.scale_loss(b0)
    reference: b0

  # All of them at once.
  together:
    params:
      options: &together
        weight_decay: 0.3
        clipnorm: 0.4
        loss_scale_factor: 2.0
        gradient_accumulation_steps: 2
        use_ema: true
        ema_momentum: 0.6
        ema_overwrite_frequency: 1
  together_compiled:
    params: {options: *together}
    steps: {update: {<<: *update, repeat: {t: [0, 1, 2, 3]}}}
    modes: [jit]
  from_config:
    matrix: {clip: [clipnorm, clipvalue, global_clipnorm]}
    params: {options: {<<: *together, clipnorm: null}}
    layers:
      opt:
        make: "Momentum.from_config(Momentum(optimizers.schedules.ExponentialDecay(0.4, 1, 0.5), **options | {clip: 0.3}).get_config())"
        build: "[w, b]"
    define:
      after: "run(learning_rate=lambda step: 0.4 * 0.5**step, **{clip: 0.3})"

  # Constraints, and variables that take their gradient as their value.
  constraint:
    layers: &constrained
      w: keras.Variable(w0, name="w")
      opt: {make: "Momentum(**options)", build: "setattr(w, 'constraint', constraints.NonNeg()) or [w, b]"}
    params: {options: {weight_decay: 0.3}}
    define: &non_negative
      after: "run(constraints=dict(w=lambda w: np.maximum(w, 0)))"
  average_keeps_to_the_constraint:
    inputs: {gw: {shape: [1, 2, 3]}, gb: {shape: [1, 3]}}
    layers: *constrained
    params: {options: {use_ema: true}}
    define: *non_negative
    steps: {update: {<<: *update, repeat: {t: [0]}}, finalize: *finalize}
  overwrite_with_gradient:
    params: {options: {weight_decay: 0.3, global_clipnorm: 0.5, loss_scale_factor: 2.0, use_ema: true}}
    layers: &overwritten
      w: overwritten(keras.Variable(w0, name="w"))
    define: &only_b
      after: ref.optimizers.run("SGD", dict(b=b0), [gb], learning_rate=0.1, momentum=0.5, **options)
    steps:
      update: &overwrite
        <<: *update
        expect:
          state: {w: "gw[t]", b: "after[t].b", opt: "after[t].slots"}
      finalize:
        <<: *finalize
        expect:
          state: {w: "gw[-1]", b: "after[-1].final.b"}
  overwrite_with_gradient_and_overwriting_average:
    params: {options: {use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 2}}
    layers: *overwritten
    define: *only_b
    steps: {update: *overwrite}
  overwrite_with_the_largest_accumulated_gradient:
    # Such gradients are float8 scales, which are positive.
    inputs: {gw: {shape: [6, 2, 3], range: [0, 1]}}
    params: {options: {gradient_accumulation_steps: 3}}
    layers: *overwritten
    define: *only_b
    steps:
      update:
        <<: *update
        expect:
          state: {w: "[w0, gw[:3].max(0), gw[3:].max(0)][(t + 1) // 3]", b: "after[t].b", opt: "after[t].slots"}
  overwrite_every_variable:
    layers: *overwritten
    call: opt.apply([gw[0]], [w])
    expect: {state: {w: "gw[0]", opt: {iteration: 1}}}

  # Sparse gradients act as the dense ones that they stand for.
  sparse:
    matrix:
      algorithm: [SGD, RMSprop, Adagrad, Adadelta, Adam, Adamax, Nadam, Lamb, Lion, Ftrl, Adafactor]
    inputs: {w0: {shape: [3, 3]}}
    params: &distinct_rows {rows: [[2, 0], [1, 2], [0, 1]]}
    layers:
      opt: {make: "optimizers.get(dict(class_name=algorithm, config=dict(learning_rate=0.1)))", build: "[w, b]"}
    define:
      after: ref.optimizers.run(algorithm, dict(w=w0, b=b0), [[np.eye(3)[rows[t]].T @ gw[t] for t in range(3)], gb[:3]], learning_rate=0.1)
    steps: &sparse_steps
      update: {<<: *update, repeat: {t: [0, 1, 2]}, call: "opt.apply([sparse_rows(gw[t], rows[t], 3), gb[t]], [w, b])"}
  sparse_with_shared_arguments:
    matrix:
      shared: [{clipnorm: 0.9}, {clipvalue: 0.5}, {global_clipnorm: 0.9}, {loss_scale_factor: 2.0}, {gradient_accumulation_steps: 2}]
    inputs: {w0: {shape: [3, 3]}}
    params: *distinct_rows
    layers:
      opt: {make: "Momentum(**shared)", build: "[w, b]"}
    define:
      after: run([[np.eye(3)[rows[t]].T @ gw[t] for t in range(3)], gb[:3]], **shared)
    steps: *sparse_steps
  sparse_with_a_repeated_row:
    matrix: {algorithm: [SGD, Adagrad, Adam]}
    inputs: {w0: {shape: [3, 3]}}
    layers:
      opt: {make: "optimizers.get(dict(class_name=algorithm, config=dict(learning_rate=0.1)))", build: "[w, b]"}
    define:
      after: ref.optimizers.run(algorithm, dict(w=w0, b=b0), [[np.eye(3)[[1, 1]].T @ gw[0]], gb[:1]], learning_rate=0.1)
    steps:
      update: {<<: *update, repeat: {t: [0]}, call: "opt.apply([sparse_rows(gw[t], [1, 1], 3), gb[t]], [w, b])"}

  # Its state.
  stateless_apply:
    params: {options: *together}
    call: stateless_steps(opt, zip(gw, gb), [w, b])
    expect:
      state: {w: "after[-1].w", b: "after[-1].b", opt: "after[-1].slots"}
    except: &tensorflow_is_stateful
      - when: {backend: tensorflow}
        expect: {raises: {type: ValueError, match: not supported with the TensorFlow backend}}
        because: The backend refuses stateless_apply, as tf.distribute needs variables. Use apply.
  stateless_apply_changes_nothing:
    inputs: {w1: {shape: [2, 3]}, b1: {shape: [3]}}
    layers:
      opt: {make: "optimizers.SGD(0.1)", build: "[w, b]"}
    call: opt.stateless_apply([ops.array(4), ops.array(0.5)], [gw[0], gb[0]], [w1, b1])
    reference: (w1 - 0.5 * gw[0], b1 - 0.5 * gb[0], 5, 0.5)
    expect: {state: {w: w0, b: b0, opt: {iteration: 0, learning_rate: 0.1}}}
    except: *tensorflow_is_stateful
  state_moves_to_another_optimizer:
    matrix: {through: [set_weights, own_variables]}
    layers:
      other: {make: Momentum(0.9), build: "[w, b]"}
    steps:
      update: {<<: *update, repeat: {t: [0, 1]}}
      copy: copy_state(opt, other, through)
      go_on:
        call: other.apply([gw[2], gb[2]], [w, b])
        expect:
          state: {w: "after[2].w", b: "after[2].b", other: "after[2].slots"}
  add_variable:
    layers: {opt: optimizers.Optimizer(0.1)}
    steps:
      default: {call: "opt.add_variable((2,)).value", expect: {values: [0, 0], dtype: float32}}
      arguments: {call: "opt.add_variable((2,), 'ones', 'int32', name='count').value", expect: {values: [1, 1], dtype: int32, state: {opt: {count: [1, 1]}}}}
      from_reference:
        call: opt.add_variable_from_reference(keras.Variable(b0, dtype="float16", name="half"), "slot", "ones").value
        expect: {values: [1, 1, 1], dtype: float16, state: {opt: {half_slot: [1, 1, 1]}}}
      for_each_variable:
        call: len(opt.add_optimizer_variables([w, b], ["first", "second"], ["ones", initializers.Constant(2)]))
        expect: {values: 2, state: {opt: {b_first: [1, 1, 1], b_second: [2, 2, 2], w_second: "np.full((2, 3), 2)"}}}
      none_is_trainable: {call: "len([v for v in opt.variables if v.trainable])", expect: {values: 0}}

  # Refusals.
  bad_arguments:
    matrix:
      bad:
        - {learning_rate: fast}
        - {clipnorm: 1.0, clipvalue: 1.0}
        - {clipvalue: 1.0, global_clipnorm: 1.0}
        - {gradient_accumulation_steps: 1}
        - {use_ema: true, ema_momentum: 1.1}
        - {use_ema: true, ema_momentum: -0.1}
        - {use_ema: true, ema_overwrite_frequency: -1}
        - {use_ema: true, ema_overwrite_frequency: 1.5}
        - {lr: 0.1}
    call: optimizers.Optimizer(**dict(learning_rate=0.1) | bad)
    expect: {raises: ValueError}
  bad_calls:
    steps:
      unknown_variable: {call: "opt.apply([gb[0]], [keras.Variable(b0)])", expect: {raises: {type: ValueError, match: Unknown variable}}}
      too_few_gradients: {call: "opt.apply([gw[0]])", expect: {raises: {type: ValueError, match: must match}}}
      every_gradient_missing: {call: "opt.apply([None, None])", expect: {raises: {type: ValueError, match: No gradients}}}
      no_variables_yet: {call: "Momentum().apply([gb[0]])", expect: {raises: {type: ValueError, match: must already be built}}}
      set_weights_before_build: {call: "Momentum().set_weights([])", expect: {raises: {type: ValueError, match: not yet been built}}}
      set_weights_of_another_shape: {call: "opt.set_weights([b0] * 4)", expect: {raises: {type: ValueError, match: not compatible}}}
      no_update_step: {call: "optimizers.Optimizer(0.1).apply([gb[0]], [b])", expect: {raises: NotImplementedError}}
