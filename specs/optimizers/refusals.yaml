title: Every optimizer refuses shared arguments that are out of range or that contradict each other
matrix: {args: [{clipnorm: 1.0, clipvalue: 1.0}, {gradient_accumulation_steps: 1}, {use_ema: true, ema_momentum: 1.5}, {use_ema: true, ema_overwrite_frequency: -1}, {learning_rate: fast}, {speed: 1.0}]}
expect: {raises: {type: ValueError, match: "clipnorm|gradient_accumulation_steps|ema_momentum|ema_overwrite_frequency|learning_rate|speed"}}
modes: [eager]
cases:
  Adadelta:
    call: optimizers.Adadelta(**args)
  Adafactor:
    call: optimizers.Adafactor(**args)
  Adagrad:
    call: optimizers.Adagrad(**args)
  Adam:
    call: optimizers.Adam(**args)
  AdamW:
    call: optimizers.AdamW(**args)
  Adamax:
    call: optimizers.Adamax(**args)
  Ftrl:
    call: optimizers.Ftrl(**args)
  Lamb:
    call: optimizers.Lamb(**args)
  Lion:
    call: optimizers.Lion(**args)
  Muon:
    call: optimizers.Muon(**args)
  Nadam:
    call: optimizers.Nadam(**args)
  RMSprop:
    call: optimizers.RMSprop(**args)
  SGD:
    call: optimizers.SGD(**args)
  ScheduleFreeAdamW:
    call: optimizers.ScheduleFreeAdamW(**args)
