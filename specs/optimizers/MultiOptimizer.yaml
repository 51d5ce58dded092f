title: MultiOptimizer steps each variable with the optimizer that its map chooses
since: "3.15"
python: custom.py
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  c0: {shape: [3]}
  gw: {shape: [5, 2, 3]}
  gb: {shape: [5, 3]}
  gc: {shape: [5, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  c: keras.Variable(c0, name="c")
  sgd: optimizers.SGD(0.1, 0.5, global_clipnorm=0.7, loss_scale_factor=16.0)
  adam: optimizers.Adam(0.2, epsilon=0.1, use_ema=True, ema_momentum=0.6)
  opt: {make: "optimizers.MultiOptimizer(optimizers.OptimizerMap(sgd, dict(b=adam)), **options)", build: "[w, b, c]"}
define:
  # The wrapper's loss_scale_factor replaces that of sgd, even when it is None.
  by_sgd: ref.optimizers.run("SGD", dict(w=w0, c=c0), [gw, gc], learning_rate=0.1, momentum=0.5, global_clipnorm=0.7, **options)
  by_adam: ref.optimizers.run("Adam", dict(b=b0), [gb], learning_rate=0.2, epsilon=0.1, use_ema=True, ema_momentum=0.6, **options)
steps:
  update: &update
    repeat: {t: [0, 1, 2, 3, 4]}
    call: opt.apply([gw[t], gb[t], gc[t]], [w, b, c])
    expect:
      state: {w: "by_sgd[t].w", b: "by_adam[t].b", c: "by_sgd[t].c", sgd: "by_sgd[t].slots", adam: "by_adam[t].slots"}
  iterations: {call: int(opt.iterations), reference: 5}
  finalize:
    call: opt.finalize_variable_values([w, b, c])
    expect:
      state: {w: "by_sgd[-1].w", b: "by_adam[-1].final.b", c: "by_sgd[-1].c"}
modes: [eager]
laws:
  from_config: Its cases share optimizers between variables, and a config alone keeps no shared objects.
cases:
  map: {}
  compiled:
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  function:
    params: {options: {loss_scale_factor: 8.0}}
    layers:
      opt: "optimizers.MultiOptimizer(lambda variable: adam if variable.name == 'b' else sgd, **options)"
  loss_scale:
    params: {options: {loss_scale_factor: 8.0}}
    steps:
      scale: {call: opt.scale_loss(b0), reference: 8 * b0}
      update: *update
  loss_scale_can_be_set:
    params: {options: {loss_scale_factor: 8.0}}
    layers:
      opt: {make: "optimizers.MultiOptimizer(optimizers.OptimizerMap(sgd, dict(b=adam)))", build: "[w, b, c]"}
    steps:
      set: setattr(opt, "loss_scale_factor", 8.0)
      update: *update
  variables_default_to_those_of_build:
    steps: {update: {<<: *update, call: "opt.apply([gw[t], gb[t], gc[t]])"}}
  stateless_apply:
    call: stateless_steps(opt, zip(gw, gb, gc), [w, b, c])
    expect:
      state: {w: "by_sgd[-1].w", b: "by_adam[-1].b", c: "by_sgd[-1].c", sgd: "by_sgd[-1].slots", adam: "by_adam[-1].slots"}
    except:
      - when: {backend: tensorflow}
        expect: {raises: {type: ValueError, match: not supported with the TensorFlow backend}}
        because: The backend refuses stateless_apply, as tf.distribute needs variables. Use apply.
  lists_each_optimizer_once:
    call: len(optimizers.MultiOptimizer(optimizers.OptimizerMap(sgd, dict(w=adam, b=adam, c=sgd))).optimizers)
    reference: 2
  from_config:
    params: {options: {loss_scale_factor: 8.0}}
    layers:
      opt:
        make: optimizers.MultiOptimizer.from_config(optimizers.MultiOptimizer(optimizers.OptimizerMap(sgd, dict(b=adam)), name="mine", **options).get_config())
        build: "[w, b, c]"
    steps:
      update: {<<: *update, expect: {state: {w: "by_sgd[t].w", b: "by_adam[t].b", c: "by_sgd[t].c"}}}
      name: {call: opt.name == "mine", expect: {values: true}}
  set_weights:
    layers:
      other_sgd: optimizers.SGD(0.9, 0.5)
      other_adam: optimizers.Adam(0.9, use_ema=True)
      other: {make: "optimizers.MultiOptimizer(optimizers.OptimizerMap(other_sgd, dict(b=other_adam)))", build: "[w, b, c]"}
    steps:
      update: {<<: *update, repeat: {t: [0, 1]}}
      copy:
        call: copy_state(opt, other, "set_weights")
        expect:
          state: {other_sgd: "by_sgd[1].slots", other_adam: "by_adam[1].slots"}
      iterations: {call: int(other.iterations), reference: 2}
  set_weights_with_an_unused_default:
    layers:
      opt: {make: "optimizers.MultiOptimizer(optimizers.OptimizerMap(sgd, dict(b=adam)))", build: "[b]"}
    call: copy_state(opt, opt, "set_weights")
    expect: {state: {adam: {learning_rate: 0.2}}}
  refusals:
    steps:
      read_the_rate: {call: opt.learning_rate, expect: {raises: AttributeError}}
      set_the_rate: {call: "setattr(opt, 'learning_rate', 0.1)", expect: {raises: AttributeError}}
      too_few_gradients: {call: "opt.apply([gw[0]])", expect: {raises: {type: ValueError, match: one-to-one}}}
      no_optimizer:
        call: "optimizers.MultiOptimizer(lambda variable: 'sgd').build([w])"
        expect: {raises: {type: ValueError, match: not an Optimizer}}
      loss_scale_inside:
        call: "optimizers.MultiOptimizer(lambda variable: optimizers.LossScaleOptimizer(optimizers.SGD())).build([w])"
        expect: {raises: {type: ValueError, match: LossScaleOptimizer cannot be used inside}}
      nested:
        call: "optimizers.MultiOptimizer(lambda variable: opt).build([w])"
        expect: {raises: {type: ValueError, match: MultiOptimizer cannot be used inside}}
