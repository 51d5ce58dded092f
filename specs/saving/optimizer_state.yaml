title: An optimizer that was saved with its model takes the same steps on another backend as if it had not stopped
# The gradients are given, so numpy can write and read too. `custom_objects` finds the class that torch saves under
# a module of its own; see bugs/file_from_torch_loads_elsewhere.yaml.
python: stepping.py
inputs: {gk: {shape: [5, 2, 3]}, gb: {shape: [5, 3]}}
params: {name: Adam, options: {learning_rate: 0.1, beta_2: 0.8}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(3)])
    weights: {kernel: {shape: [2, 3]}, bias: {shape: [3]}}
  opt: optimizer_class(name)(**options)
  loaded: "keras.saving.load_model('m.keras', custom_objects={name: optimizer_class(name)})"
compile: opt, "mse"
write:
  - &first_steps take_steps(model, gk[:3], gb[:3])
  - model.save("m.keras")
define:
  after: ref.optimizers.run(name, dict(kernel=kernel, bias=bias), [gk, gb], **options)
steps:
  update:
    repeat: {t: [3, 4]}
    call: take_steps(loaded, gk[[t]], gb[[t]])
    expect: {state: {loaded: ["after[t].kernel", "after[t].bias"]}}
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  adam:
    params: {options: {learning_rate: 0.1, beta_1: 0.7, beta_2: 0.8, amsgrad: True, weight_decay: 0.5, clipnorm: 1.0}}
  momentum:
    params: {name: SGD, options: {learning_rate: 0.1, momentum: 0.7, nesterov: True}}
  relatives_of_adam:
    matrix: {name: [AdamW, Adamax, Lamb, Lion, Nadam]}
    modes: [to_next]
  others:
    matrix: {name: [Adafactor, Adagrad, Ftrl, RMSprop]}
    params: {options: {learning_rate: 0.1}}
    modes: [to_next]
  adadelta:
    params: {name: Adadelta, options: {learning_rate: 1.0, epsilon: 0.01}}
    modes: [to_next]
  # With any other beta_1, a bug that optimizers/ScheduleFreeAdamW.yaml records would show here too.
  schedule_free:
    params: {name: ScheduleFreeAdamW, options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8}}
    modes: [to_next]
  muon:
    params: {name: Muon, options: {learning_rate: 0.1, adam_beta_2: 0.8}}
    modes: [to_next]
  in_the_middle_of_accumulating:
    params: {name: SGD, options: {learning_rate: 0.1, momentum: 0.7, gradient_accumulation_steps: 2}}
    modes: [to_next]
  moving_average:
    params: {name: SGD, options: {learning_rate: 0.1, use_ema: True, ema_momentum: 0.75, ema_overwrite_frequency: 5}}
    modes: [to_next]
  a_rate_that_was_changed:
    write: [*first_steps, 'setattr(opt, "learning_rate", 0.3)', model.save("m.keras")]
    define:
      after: 'ref.optimizers.run(name, dict(kernel=kernel, bias=bias), [gk, gb], beta_2=0.8, learning_rate=lambda step: 0.1 if step < 3 else 0.3)'
    modes: [to_next]
  a_variable_without_decay:
    params: {name: AdamW, options: {learning_rate: 0.1, beta_2: 0.8, weight_decay: 0.5}}
    write: ['opt.exclude_from_weight_decay(var_names=["bias"])', *first_steps, model.save("m.keras")]
    define:
      after: ref.optimizers.run(name, dict(kernel=kernel, bias=bias), [gk, gb], no_decay=["bias"], **options)
    modes: [to_next]
  # The scale doubles after the second step and after the fourth, so both it and its counter must have moved.
  loss_scale:
    layers: {opt: "optimizers.LossScaleOptimizer(optimizers.SGD(0.1, 0.7), initial_scale=2.0, dynamic_growth_steps=2)"}
    params: {name: SGD}
    define:
      after: >-
        ref.optimizers.run_with_dynamic_scale("SGD", dict(kernel=kernel, bias=bias), [gk, gb],
        initial_scale=2.0, dynamic_growth_steps=2, learning_rate=0.1, momentum=0.7)
  weights_file:
    write: [*first_steps, model.save_weights("m.weights.h5")]
    steps:
      build: opt.build(model.trainable_weights)
      load: model.load_weights("m.weights.h5")
      update:
        repeat: {t: [3, 4]}
        call: take_steps(model, gk[[t]], gb[[t]])
        expect: {state: {model: ["after[t].kernel", "after[t].bias"]}}
  legacy_file:
    layers: {loaded: keras.saving.load_model("m.h5")}
    write: [*first_steps, model.save("m.h5")]
    steps:
      iterations: {call: ops.convert_to_tensor(loaded.optimizer.iterations), expect: {values: 3}}
      slots: {call: len(loaded.optimizer.variables), expect: {values: 6}}  # The count, the rate, and two for each weight.
    modes: [to_next]
    except:
      - when: {backend: jax}
        step: iterations
        expect: {dtype: int64}
        because: The count has Keras's dtype "int", which is int64 on TensorFlow, the reader here, and int32 elsewhere.
