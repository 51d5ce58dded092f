title: LossScaleOptimizer unscales the gradients, skips a step and halves the scale if one is not finite, and doubles it after a run of good steps
python: custom.py
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [8, 2, 3], range: [-4, 4]}
  gb: [[1, -2, 3], [2, inf, 1], [-3, 1, 2], [4, 2, -1], [1, 3, -4], [2, 1, 3], [nan, 1, 2], [-1, -2, 1]]
params:
  scaling: {initial_scale: 8.0, dynamic_growth_steps: 3}
  options: {}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  inner: optimizers.SGD(0.1, 0.5, **options)
  opt: {make: "optimizers.LossScaleOptimizer(inner, **scaling)", build: "[w, b]"}
define:
  settings: dict(learning_rate=0.1, momentum=0.5) | scaling | options
  run: >-
    lambda gradients=(gw, gb), start=dict(w=w0, b=b0), **more:
    ref.optimizers.run_with_dynamic_scale("SGD", start, gradients, **settings | more)
  after: run()
steps:
  update: &update
    repeat: {t: [0, 1, 2, 3, 4, 5, 6, 7]}
    call: apply_as_fit_does(opt, [gw[t], gb[t]], [w, b])
    expect:
      state: &state
        w: after[t].w
        b: after[t].b
        inner: after[t].slots
        opt: {dynamic_scale: "after[t].scale", step_counter: "after[t].good_steps"}
  finalize:
    call: opt.finalize_variable_values([w, b])
    expect:
      state: {w: "after[-1].final.w", b: "after[-1].final.b"}
modes: [eager]
laws:
  from_config: Its cases look into the inner optimizer, of which a config makes a copy.
cases:
  scaling:
    steps:
      update: *update
      scale_loss: {call: opt.scale_loss(b0), reference: "b0 * after[-1].scale"}
      iterations_leaves_out_skipped_steps: {call: int(opt.iterations), reference: 6}
  compiled:
    params: {scaling: {initial_scale: 8.0, dynamic_growth_steps: 1}}
    steps: {update: {<<: *update, repeat: {t: [0, 1, 2]}}}
    modes: [jit]
  defaults:
    inputs: {gw: {shape: [8, 2, 3], range: [-30000, 30000]}}
    params: {scaling: {}}
    steps:
      update: *update
      growth_steps: {call: "opt.get_config()['dynamic_growth_steps']", reference: 2000}
  builds_on_the_first_step:
    layers:
      opt: optimizers.LossScaleOptimizer(inner, **scaling)
    steps:
      scale_loss: {call: opt.scale_loss(b0), reference: 8 * b0}
      update: {<<: *update, call: "opt.apply([gw[t], gb[t]], [w, b])"}
    # Keras's own tests say that on jax this optimizer must be used through stateless_apply.
    backends: &stateful [tensorflow, torch, numpy]
  variables_default_to_those_of_build:
    steps: {update: {<<: *update, call: "opt.apply([gw[t], gb[t]])"}}
    backends: *stateful
  clips_the_unscaled_gradients_and_skips_decay_and_average:
    params: {options: {clipvalue: 0.3, weight_decay: 0.3, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  accumulates_across_a_change_of_scale:
    params: {options: {gradient_accumulation_steps: 2, global_clipnorm: 0.7}}
  replaces_the_inner_scale:
    params: {options: {loss_scale_factor: 16.0}}
    define: {after: run(loss_scale_factor=None)}
  missing_gradient:
    define:
      after: run([[None if t in (1, 3) else gw[t] for t in range(8)], gb])
    steps:
      update: {<<: *update, call: "apply_as_fit_does(opt, [None if t in (1, 3) else gw[t], gb[t]], [w, b])"}
  overwriting_gradient_is_not_unscaled:
    layers: {w: "overwritten(keras.Variable(w0, name='w'))"}
    define: {after: "run([gb], dict(b=b0))"}
    steps:
      update: {<<: *update, repeat: {t: [0, 1, 2]}, expect: {state: {<<: *state, w: "gw[[0, 0, 2][t]]"}}}
  stateless_apply:
    call: stateless_steps(opt, zip(gw, gb), [w, b])
    expect:
      state:
        w: after[-1].w
        b: after[-1].b
        inner: after[-1].slots
        opt: {dynamic_scale: "after[-1].scale", step_counter: "after[-1].good_steps"}
    except:
      - when: {backend: tensorflow}
        expect: {raises: {type: ValueError, match: not supported with the TensorFlow backend}}
        because: The backend refuses stateless_apply, as tf.distribute needs variables. Use apply.
  learning_rate_is_the_inner_one:
    steps:
      read: {call: opt.learning_rate + 0, reference: 0.1}
      write: {call: "setattr(opt, 'learning_rate', 0.7)", expect: {state: {inner: {learning_rate: 0.7}}}}
  from_config:
    layers:
      opt:
        make: optimizers.LossScaleOptimizer.from_config(optimizers.LossScaleOptimizer(inner, name="mine", **scaling).get_config())
        build: "[w, b]"
    steps:
      update: {<<: *update, expect: {state: {w: "after[t].w", b: "after[t].b", opt: {dynamic_scale: "after[t].scale"}}}}
      name: {call: opt.name == "mine", expect: {values: true}}
  state_moves_to_another_optimizer:
    matrix: {through: [set_weights, own_variables]}
    layers:
      other_inner: optimizers.SGD(0.1, 0.5)
      other: {make: optimizers.LossScaleOptimizer(other_inner), build: "[w, b]"}
    steps:
      update: {<<: *update, repeat: {t: [0, 1, 2]}}
      copy:
        call: copy_state(opt, other, through)
        expect:
          state: {other: {dynamic_scale: "after[2].scale", step_counter: "after[2].good_steps"}, other_inner: "after[2].slots"}
  accepts_the_defaults_in_an_old_config:
    call: optimizers.LossScaleOptimizer(inner, 4.0, dynamic=True, weight_decay=None, use_ema=False, ema_momentum=0.99).scale_loss(b0)
    reference: 4 * b0
  refusals:
    matrix:
      bad: [{dynamic: false}, {weight_decay: 0.1}, {use_ema: true}, {scale: 2.0}]
    call: optimizers.LossScaleOptimizer(inner, **bad)
    expect: {raises: {type: ValueError, match: LossScaleOptimizer (does not|no longer) support}}
