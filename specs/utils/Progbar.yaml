title: A progress bar shows the step, and the mean of each value so far, or its latest if it is stateful
python: printing.py
inputs: {x: [[1, 3], [4, 8]]}
modes: [eager]
cases:
  mean:
    matrix: {target: [3, None]}
    call: last_loss(printed_by_a_bar(target, [1.0, 4.0], stateful_metrics=["other"]))
    reference: "2.5"
  stateful:
    call: last_loss(printed_by_a_bar(3, [1.0, 4.0], stateful_metrics=["loss"]))
    reference: "4.0"
  several_values_in_a_step:
    matrix: {verbose: [1, 2], form: [0, 1, 2]}
    call: last_loss(printed_by_a_bar(1, [[x, ops.convert_to_numpy(x), ops.convert_to_numpy(x).tolist()][form]], verbose=verbose))
    reference: x.mean()
  small_value:
    call: last_loss(printed_by_a_bar(1, [1.25e-6]))
    reference: "1.25e-6"
  steps_and_unit:
    call: '[word in printed_by_a_bar(12, [1.0] * 12, unit_name="file") for word in ("12/12", "/file")]'
    reference: (True, True)
  nothing_to_do:
    call: last_loss(printed_by_a_bar(0, [2.0]))
    reference: "2.0"
  silent:
    call: len(printed_by_a_bar(2, [1.0, 4.0], verbose=0))
    reference: "0"
  interactive_logging:
    matrix: {is_on: [true, false]}
    call: ("1/1" in printed_while(is_on), keras.utils.is_interactive_logging_enabled())
    reference: (is_on, is_on)
