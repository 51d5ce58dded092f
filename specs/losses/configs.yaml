title: A loss that is serialized and restored has the same arguments
expect: {values: true}
modes: [eager]
cases:
  MeanSquaredError:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.MeanSquaredError(**args))).get_config().items()
  MeanAbsoluteError:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.MeanAbsoluteError(**args))).get_config().items()
  MeanAbsolutePercentageError:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.MeanAbsolutePercentageError(**args))).get_config().items()
  MeanSquaredLogarithmicError:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.MeanSquaredLogarithmicError(**args))).get_config().items()
  LogCosh:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.LogCosh(**args))).get_config().items()
  Hinge:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.Hinge(**args))).get_config().items()
  SquaredHinge:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.SquaredHinge(**args))).get_config().items()
  CategoricalHinge:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.CategoricalHinge(**args))).get_config().items()
  KLDivergence:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.KLDivergence(**args))).get_config().items()
  Poisson:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.Poisson(**args))).get_config().items()
  CTC:
    params: {args: {name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.CTC(**args))).get_config().items()
  CosineSimilarity:
    params: {args: {axis: 0, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.CosineSimilarity(**args))).get_config().items()
  Huber:
    params: {args: {delta: 0.5, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.Huber(**args))).get_config().items()
  BinaryCrossentropy:
    params: {args: {from_logits: true, label_smoothing: 0.25, axis: 0, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.BinaryCrossentropy(**args))).get_config().items()
  BinaryFocalCrossentropy:
    params: {args: {from_logits: true, label_smoothing: 0.25, axis: 0, alpha: 0.5, gamma: 1.5, apply_class_balancing: true, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.BinaryFocalCrossentropy(**args))).get_config().items()
  CategoricalCrossentropy:
    params: {args: {from_logits: true, label_smoothing: 0.25, axis: 0, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.CategoricalCrossentropy(**args))).get_config().items()
  CategoricalFocalCrossentropy:
    params: {args: {from_logits: true, label_smoothing: 0.25, axis: 0, alpha: 0.5, gamma: 1.5, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.CategoricalFocalCrossentropy(**args))).get_config().items()
  SparseCategoricalCrossentropy:
    params: {args: {from_logits: true, label_smoothing: 0.25, axis: 0, ignore_class: 1, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.SparseCategoricalCrossentropy(**args))).get_config().items()
  SparseCategoricalFocalCrossentropy:
    params: {args: {alpha: 0.5, gamma: 1.5, from_logits: true, axis: 0, ignore_class: 1, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.SparseCategoricalFocalCrossentropy(**args))).get_config().items()
  Dice:
    params: {args: {axis: 1, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.Dice(**args))).get_config().items()
  Tversky:
    params: {args: {alpha: 0.25, beta: 0.75, axis: 1, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.Tversky(**args))).get_config().items()
  Circle:
    params: {args: {gamma: 2.0, margin: 0.25, remove_diagonal: false, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.Circle(**args))).get_config().items()
  CategoricalGeneralizedCrossEntropy:
    params: {args: {q: 0.25, name: mine, reduction: sum}}
    call: args.items() <= losses.deserialize(losses.serialize(losses.CategoricalGeneralizedCrossEntropy(**args))).get_config().items()
