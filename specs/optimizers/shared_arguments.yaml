title: Every optimizer keeps the shared arguments in its config, and gets a name of its own
params: {args: {learning_rate: 0.5, weight_decay: 0.25, clipnorm: 2.0, use_ema: true, ema_momentum: 0.5, ema_overwrite_frequency: 3, loss_scale_factor: 4.0, gradient_accumulation_steps: 2, name: mine}}
expect: {values: true}
modes: [eager]
cases:
  Adadelta_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Adadelta(**args))).get_config().items()
  Adadelta_names_differ:
    call: optimizers.Adadelta().name != optimizers.Adadelta().name
  Adafactor_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Adafactor(**args))).get_config().items()
  Adafactor_names_differ:
    call: optimizers.Adafactor().name != optimizers.Adafactor().name
  Adagrad_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Adagrad(**args))).get_config().items()
  Adagrad_names_differ:
    call: optimizers.Adagrad().name != optimizers.Adagrad().name
  Adam_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Adam(**args))).get_config().items()
  Adam_names_differ:
    call: optimizers.Adam().name != optimizers.Adam().name
  AdamW_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.AdamW(**args))).get_config().items()
  AdamW_names_differ:
    call: optimizers.AdamW().name != optimizers.AdamW().name
  Adamax_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Adamax(**args))).get_config().items()
  Adamax_names_differ:
    call: optimizers.Adamax().name != optimizers.Adamax().name
  Ftrl_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Ftrl(**args))).get_config().items()
  Ftrl_names_differ:
    call: optimizers.Ftrl().name != optimizers.Ftrl().name
  Lamb_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Lamb(**args))).get_config().items()
  Lamb_names_differ:
    call: optimizers.Lamb().name != optimizers.Lamb().name
  Lion_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Lion(**args))).get_config().items()
  Lion_names_differ:
    call: optimizers.Lion().name != optimizers.Lion().name
  Muon_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Muon(**args))).get_config().items()
  Muon_names_differ:
    call: optimizers.Muon().name != optimizers.Muon().name
  Nadam_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.Nadam(**args))).get_config().items()
  Nadam_names_differ:
    call: optimizers.Nadam().name != optimizers.Nadam().name
  RMSprop_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.RMSprop(**args))).get_config().items()
  RMSprop_names_differ:
    call: optimizers.RMSprop().name != optimizers.RMSprop().name
  SGD_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.SGD(**args))).get_config().items()
  SGD_names_differ:
    call: optimizers.SGD().name != optimizers.SGD().name
  ScheduleFreeAdamW_config:
    call: args.items() <= optimizers.deserialize(optimizers.serialize(optimizers.ScheduleFreeAdamW(**args))).get_config().items()
  ScheduleFreeAdamW_names_differ:
    call: optimizers.ScheduleFreeAdamW().name != optimizers.ScheduleFreeAdamW().name
