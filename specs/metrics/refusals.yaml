title: A metric refuses an argument outside its range, and predictions of a rank that it cannot score
modes: [eager]
cases:
  FalseNegatives_thresholds:
    matrix: {bad: [-0.1, [0.5, 1.5], [None]]}
    call: metrics.FalseNegatives(thresholds=bad)
    expect: {raises: {type: ValueError, match: "(?i)threshold"}}
  FalsePositives_thresholds:
    matrix: {bad: [-0.1, [0.5, 1.5], [None]]}
    call: metrics.FalsePositives(thresholds=bad)
    expect: {raises: {type: ValueError, match: "(?i)threshold"}}
  TrueNegatives_thresholds:
    matrix: {bad: [-0.1, [0.5, 1.5], [None]]}
    call: metrics.TrueNegatives(thresholds=bad)
    expect: {raises: {type: ValueError, match: "(?i)threshold"}}
  TruePositives_thresholds:
    matrix: {bad: [-0.1, [0.5, 1.5], [None]]}
    call: metrics.TruePositives(thresholds=bad)
    expect: {raises: {type: ValueError, match: "(?i)threshold"}}
  Precision_thresholds:
    matrix: {bad: [-0.1, [0.5, 1.5], [None]]}
    call: metrics.Precision(thresholds=bad)
    expect: {raises: {type: ValueError, match: "(?i)threshold"}}
  Recall_thresholds:
    matrix: {bad: [-0.1, [0.5, 1.5], [None]]}
    call: metrics.Recall(thresholds=bad)
    expect: {raises: {type: ValueError, match: "(?i)threshold"}}
  SensitivityAtSpecificity_negative_target:
    call: metrics.SensitivityAtSpecificity(-0.1)
    expect: {raises: {type: ValueError, match: range}}
  SensitivityAtSpecificity_num_thresholds:
    matrix: {bad: [0, -1]}
    call: metrics.SensitivityAtSpecificity(0.5, num_thresholds=bad)
    expect: {raises: {type: ValueError, match: num_thresholds}}
  SensitivityAtSpecificity_class_id_of_a_vector:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [3], range: [0, 1]}}
    call: metrics.SensitivityAtSpecificity(0.5, class_id=0)(x, y)
    expect: {raises: {type: ValueError, match: class_id}}
  SpecificityAtSensitivity_negative_target:
    call: metrics.SpecificityAtSensitivity(-0.1)
    expect: {raises: {type: ValueError, match: range}}
  SpecificityAtSensitivity_num_thresholds:
    matrix: {bad: [0, -1]}
    call: metrics.SpecificityAtSensitivity(0.5, num_thresholds=bad)
    expect: {raises: {type: ValueError, match: num_thresholds}}
  SpecificityAtSensitivity_class_id_of_a_vector:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [3], range: [0, 1]}}
    call: metrics.SpecificityAtSensitivity(0.5, class_id=0)(x, y)
    expect: {raises: {type: ValueError, match: class_id}}
  PrecisionAtRecall_negative_target:
    call: metrics.PrecisionAtRecall(-0.1)
    expect: {raises: {type: ValueError, match: range}}
  PrecisionAtRecall_num_thresholds:
    matrix: {bad: [0, -1]}
    call: metrics.PrecisionAtRecall(0.5, num_thresholds=bad)
    expect: {raises: {type: ValueError, match: num_thresholds}}
  PrecisionAtRecall_class_id_of_a_vector:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [3], range: [0, 1]}}
    call: metrics.PrecisionAtRecall(0.5, class_id=0)(x, y)
    expect: {raises: {type: ValueError, match: class_id}}
  RecallAtPrecision_negative_target:
    call: metrics.RecallAtPrecision(-0.1)
    expect: {raises: {type: ValueError, match: range}}
  RecallAtPrecision_num_thresholds:
    matrix: {bad: [0, -1]}
    call: metrics.RecallAtPrecision(0.5, num_thresholds=bad)
    expect: {raises: {type: ValueError, match: num_thresholds}}
  RecallAtPrecision_class_id_of_a_vector:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [3], range: [0, 1]}}
    call: metrics.RecallAtPrecision(0.5, class_id=0)(x, y)
    expect: {raises: {type: ValueError, match: class_id}}
  Precision_class_id_of_a_vector:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [3], range: [0, 1]}}
    call: metrics.Precision(class_id=0)(x, y)
    expect: {raises: {type: ValueError, match: class_id}}
  Recall_class_id_of_a_vector:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [3], range: [0, 1]}}
    call: metrics.Recall(class_id=0)(x, y)
    expect: {raises: {type: ValueError, match: class_id}}
  F1Score_threshold:
    matrix: {bad: [0.0, 1.5, 1, high]}
    call: metrics.F1Score(threshold=bad)
    expect: {raises: {type: ValueError, match: threshold}}
  F1Score_three_axes:
    inputs: {x: {shape: [2, 2, 2], range: [0, 1]}, y: {shape: [2, 2, 2], range: [0, 1]}}
    call: metrics.F1Score()(x, y)
    expect: {raises: {type: ValueError, match: "2D"}}
  F1Score_vectors:
    inputs: {x: {shape: [2], range: [0, 1]}, y: {shape: [2], range: [0, 1]}}
    call: metrics.F1Score()(x, y)
    expect: {raises: {type: ValueError, match: "2D"}}
  FBetaScore_threshold:
    matrix: {bad: [0.0, 1.5, 1, high]}
    call: metrics.FBetaScore(threshold=bad)
    expect: {raises: {type: ValueError, match: threshold}}
  FBetaScore_three_axes:
    inputs: {x: {shape: [2, 2, 2], range: [0, 1]}, y: {shape: [2, 2, 2], range: [0, 1]}}
    call: metrics.FBetaScore()(x, y)
    expect: {raises: {type: ValueError, match: "2D"}}
  FBetaScore_vectors:
    inputs: {x: {shape: [2], range: [0, 1]}, y: {shape: [2], range: [0, 1]}}
    call: metrics.FBetaScore()(x, y)
    expect: {raises: {type: ValueError, match: "2D"}}
  FBetaScore_unknown_average:
    call: metrics.FBetaScore(average="median")
    expect: {raises: {type: ValueError, match: average}}
  FBetaScore_beta:
    matrix: {bad: [0.0, 2, high]}
    call: metrics.FBetaScore(beta=bad)
    expect: {raises: {type: ValueError, match: beta}}
  AUC_unknown_curve:
    call: metrics.AUC(curve="DET")
    expect: {raises: {type: ValueError, match: curve}}
  AUC_unknown_method:
    call: metrics.AUC(summation_method="simpson")
    expect: {raises: {type: ValueError, match: summation}}
  AUC_num_labels_without_multi_label:
    call: metrics.AUC(num_labels=2)
    expect: {raises: {type: ValueError, match: multi_label}}
  AUC_multi_label_of_three_axes:
    inputs: {x: {shape: [2, 2, 2], dtype: int32, range: [0, 1]}, y: {shape: [2, 2, 2], range: [0, 1]}}
    call: metrics.AUC(multi_label=True)(x, y)
    expect: {raises: {type: ValueError, match: "rank 2"}}
  OneHotIoU_target_class:
    call: metrics.OneHotIoU(2, [2])
    expect: {raises: {type: ValueError, match: out of range}}
  BinaryIoU_target_class:
    call: metrics.BinaryIoU([2])
    expect: {raises: {type: ValueError, match: "out of range|only"}}
  R2Score_negative_regressors:
    call: metrics.R2Score(num_regressors=-1)
    expect: {raises: {type: ValueError, match: num_regressors}}
  R2Score_three_axes:
    inputs: {x: {shape: [2, 2, 2]}, y: {shape: [2, 2, 2]}}
    call: metrics.R2Score()(x, y)
    expect: {raises: {type: ValueError, match: "2D"}}
  Mean_too_few_variables:
    inputs: {x: {shape: [2]}}
    call: metrics.Mean().stateless_update_state([], x)
    expect: {raises: {type: ValueError, match: metric_variables}}
  Mean_too_few_variables_2:
    call: metrics.Mean().stateless_result([])
    expect: {raises: {type: ValueError, match: metric_variables}}
  get_no_metric:
    call: metrics.get(3)
    expect: {raises: {type: ValueError, match: interpret}}
