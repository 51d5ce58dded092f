title: A QuantizationReport lists the layers that were quantized, and why the others were not
since: "3.16"
layers:
  report: keras.quantizers.QuantizationReport(mode="int8")
modes: [eager]
cases:
  empty:
    call: (report.mode, report.num_quantized, report.num_skipped, report.summary_warning() is None, keras.quantizers.QuantizationReport().mode is None)
    reference: ("int8", 0, 0, True, True)
  filled:
    layers:
      filled: "[report.add_quantized('a', 'int8', 'scheme'), report.add_skipped('b', report.SKIP_FILTERED), report.add_skipped('c', report.SKIP_NO_SUPPORT), report.add_skipped('d', report.SKIP_NO_SUPPORT), report][-1]"
    steps:
      counts: {call: "(filled.num_quantized, filled.num_skipped)", reference: "(1, 3)"}
      by_reason: {call: filled.skipped_by_reason(filled.SKIP_NO_SUPPORT), reference: "('c', 'd')"}
      warning_names_some_unsupported_layers:
        call: "[f\"'{name}'\" in filled.summary_warning(max_examples=1) for name in 'abcd']"
        reference: (False, False, True, False)
      text_names_every_layer:
        call: "[f'- {name}' in filled.render() for name in 'abcde']"
        reference: (True, True, True, True, False)
  of_a_model:
    layers:
      model: keras.Sequential([keras.Input((2,)), layers.Dense(2, name="a"), layers.Dense(2, name="b"), layers.ReLU(name="c"), layers.Dense(2, name="d", dtype="int8_from_float32")], name="m")
      made: model.quantize("int8", filters="[acd]")
    call: "(isinstance(made, keras.quantizers.QuantizationReport), made.mode, made.quantized, [made.skipped_by_reason(why)[0][-1] for why in (made.SKIP_FILTERED, made.SKIP_NO_SUPPORT, made.SKIP_ALREADY_QUANTIZED)], made.num_skipped)"
    reference: (True, "int8", "m/a", "int8", "int8_from_float32", "b", "c", "d", 3)
