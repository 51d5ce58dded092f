title: serialize gives an optimizer's class and current arguments as a dict
layers:
  opt: optimizers.RMSprop(0.25, rho=0.5, clipnorm=2.0, name="mine")
modes: [eager]
cases:
  contents:
    steps:
      class_name: {call: "optimizers.serialize(opt)['class_name'] == 'RMSprop'", expect: {values: true}}
      name: {call: "optimizers.serialize(opt)['config']['name'] == 'mine'", expect: {values: true}}
      arguments:
        call: ops.array([optimizers.serialize(opt)["config"][key] for key in ("learning_rate", "rho", "clipnorm")])
        expect: {values: [0.25, 0.5, 2]}
      change_the_rate: setattr(opt, "learning_rate", 0.75)
      current_rate: {call: "optimizers.serialize(opt)['config']['learning_rate']", reference: 0.75}
  schedule:
    layers:
      opt: optimizers.SGD(optimizers.schedules.ExponentialDecay(0.4, 7, 0.5))
    call: optimizers.serialize(opt)["config"]["learning_rate"]["config"]["decay_steps"]
    reference: 7
