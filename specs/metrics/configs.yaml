title: A metric that is serialized and restored has the same arguments
expect: {values: true}
modes: [eager]
cases:
  Accuracy:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.Accuracy(**args))).get_config().items()
  CategoricalAccuracy:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.CategoricalAccuracy(**args))).get_config().items()
  SparseCategoricalAccuracy:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.SparseCategoricalAccuracy(**args))).get_config().items()
  Hinge:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.Hinge(**args))).get_config().items()
  SquaredHinge:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.SquaredHinge(**args))).get_config().items()
  CategoricalHinge:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.CategoricalHinge(**args))).get_config().items()
  KLDivergence:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.KLDivergence(**args))).get_config().items()
  Poisson:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.Poisson(**args))).get_config().items()
  Sum:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.Sum(**args))).get_config().items()
  Mean:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.Mean(**args))).get_config().items()
  MeanSquaredError:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.MeanSquaredError(**args))).get_config().items()
  MeanAbsoluteError:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.MeanAbsoluteError(**args))).get_config().items()
  MeanAbsolutePercentageError:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.MeanAbsolutePercentageError(**args))).get_config().items()
  MeanSquaredLogarithmicError:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.MeanSquaredLogarithmicError(**args))).get_config().items()
  RootMeanSquaredError:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.RootMeanSquaredError(**args))).get_config().items()
  LogCoshError:
    params: {args: {name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.LogCoshError(**args))).get_config().items()
  FalsePositives:
    params: {args: {thresholds: [0.25, 0.75], name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.FalsePositives(**args))).get_config().items()
  FalseNegatives:
    params: {args: {thresholds: [0.25, 0.75], name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.FalseNegatives(**args))).get_config().items()
  TrueNegatives:
    params: {args: {thresholds: [0.25, 0.75], name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.TrueNegatives(**args))).get_config().items()
  TruePositives:
    params: {args: {thresholds: [0.25, 0.75], name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.TruePositives(**args))).get_config().items()
  BinaryAccuracy:
    params: {args: {threshold: 0.25, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.BinaryAccuracy(**args))).get_config().items()
  TopKCategoricalAccuracy:
    params: {args: {k: 2, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.TopKCategoricalAccuracy(**args))).get_config().items()
  SparseTopKCategoricalAccuracy:
    params: {args: {k: 2, from_sorted_ids: true, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.SparseTopKCategoricalAccuracy(**args))).get_config().items()
  Precision:
    params: {args: {thresholds: [0.25, 0.75], top_k: 2, class_id: 1, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.Precision(**args))).get_config().items()
  Recall:
    params: {args: {thresholds: [0.25, 0.75], top_k: 2, class_id: 1, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.Recall(**args))).get_config().items()
  SensitivityAtSpecificity:
    params: {args: {specificity: 0.25, num_thresholds: 5, class_id: 1, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.SensitivityAtSpecificity(**args))).get_config().items()
  SpecificityAtSensitivity:
    params: {args: {sensitivity: 0.25, num_thresholds: 5, class_id: 1, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.SpecificityAtSensitivity(**args))).get_config().items()
  PrecisionAtRecall:
    params: {args: {recall: 0.25, num_thresholds: 5, class_id: 1, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.PrecisionAtRecall(**args))).get_config().items()
  RecallAtPrecision:
    params: {args: {precision: 0.25, num_thresholds: 5, class_id: 1, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.RecallAtPrecision(**args))).get_config().items()
  AUC:
    params: {args: {num_thresholds: 5, curve: PR, summation_method: minoring, multi_label: true, num_labels: 2, from_logits: true, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.AUC(**args))).get_config().items()
  PearsonCorrelation:
    params: {args: {axis: 0, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.PearsonCorrelation(**args))).get_config().items()
  ConcordanceCorrelation:
    params: {args: {axis: 0, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.ConcordanceCorrelation(**args))).get_config().items()
  CosineSimilarity:
    params: {args: {axis: 0, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.CosineSimilarity(**args))).get_config().items()
  FBetaScore:
    params: {args: {average: macro, beta: 2.0, threshold: 0.25, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.FBetaScore(**args))).get_config().items()
  F1Score:
    params: {args: {average: macro, threshold: 0.25, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.F1Score(**args))).get_config().items()
  IoU:
    params: {args: {num_classes: 3, ignore_class: 1, axis: 0, target_class_ids: [0, 2], sparse_y_true: false, sparse_y_pred: false, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.IoU(**args))).get_config().items()
  BinaryIoU:
    params: {args: {target_class_ids: [1], threshold: 0.25, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.BinaryIoU(**args))).get_config().items()
  MeanIoU:
    params: {args: {num_classes: 3, ignore_class: 1, axis: 0, sparse_y_true: false, sparse_y_pred: false, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.MeanIoU(**args))).get_config().items()
  OneHotIoU:
    params: {args: {num_classes: 3, ignore_class: 1, axis: 0, target_class_ids: [0, 2], sparse_y_pred: true, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.OneHotIoU(**args))).get_config().items()
  OneHotMeanIoU:
    params: {args: {num_classes: 3, ignore_class: 1, axis: 0, sparse_y_pred: true, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.OneHotMeanIoU(**args))).get_config().items()
  BinaryCrossentropy:
    params: {args: {from_logits: true, label_smoothing: 0.25, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.BinaryCrossentropy(**args))).get_config().items()
  CategoricalCrossentropy:
    params: {args: {from_logits: true, label_smoothing: 0.25, axis: 0, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.CategoricalCrossentropy(**args))).get_config().items()
  SparseCategoricalCrossentropy:
    params: {args: {from_logits: true, ignore_class: 1, axis: 0, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.SparseCategoricalCrossentropy(**args))).get_config().items()
  R2Score:
    params: {args: {class_aggregation: variance_weighted_average, num_regressors: 2, name: mine, dtype: float16}}
    call: args.items() <= metrics.deserialize(metrics.serialize(metrics.R2Score(**args))).get_config().items()
