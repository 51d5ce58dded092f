title: A Config acts as a dict whose keys are also attributes, until it is frozen
layers: {config: "keras.utils.Config(rate=0.5, depth=2)"}
modes: [eager]
cases:
  set_and_read:
    steps:
      attribute: setattr(config, "width", 3)
      update: config.update(dict(depth=4))
      read: (config.rate, config["depth"], config.width, config.get("absent", 9), len(config), "width" in config)
    reference: (0.5, 4, 3, 9, 3, True)
  pop:
    call: '(lambda own: (own.pop("depth"), len(own)))(keras.utils.Config(**config))'
    reference: (2, 1)
  as_a_dict:
    call: config.as_dict()
    reference: (2, 0.5)
  absent:
    call: config.width
    expect: {raises: {type: AttributeError, match: width}}
  frozen:
    steps:
      freeze: config.freeze()
      refused: {call: "setattr(config, 'depth', 3)", expect: {raises: {type: ValueError, match: frozen}}}
      unfreeze: config.unfreeze()
      change: setattr(config, "depth", 5)
      read: config.depth
    reference: "5"
