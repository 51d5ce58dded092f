title: OptimizerMap gives the optimizer of the exact key, else of the one pattern that matches the whole path, else the default
since: "3.15"
# The optimizers are told apart by their learning rates.
layers:
  choice: "optimizers.OptimizerMap(optimizers.SGD(1.0), {'encoder/.*': optimizers.Adam(2.0), 'encoder/bias': optimizers.SGD(3.0), 'head': optimizers.SGD(4.0)})"
modes: [eager]
cases:
  lookup:
    steps: &lookups
      pattern: {call: "choice['encoder/kernel'].learning_rate + 0", reference: 2}
      exact_key_wins: {call: "choice['encoder/bias'].learning_rate + 0", reference: 3}
      start_of_the_path_is_not_enough: {call: "choice['head/kernel'].learning_rate + 0", reference: 1}
      end_of_the_path_is_not_enough: {call: "choice['first_encoder/kernel'].learning_rate + 0", reference: 1}
      default: {call: choice.default_optimizer.learning_rate + 0, reference: 1}
      keys: {call: "list(choice) == ['encoder/.*', 'encoder/bias', 'head']", expect: {values: true}}
  from_config:
    layers:
      choice: "optimizers.OptimizerMap.from_config(optimizers.OptimizerMap(optimizers.SGD(1.0), {'encoder/.*': optimizers.Adam(2.0), 'encoder/bias': optimizers.SGD(3.0), 'head': optimizers.SGD(4.0)}).get_config())"
    steps: *lookups
  call_looks_up_a_variable_by_its_path:
    layers:
      encoder: {make: "layers.Dense(1, name='encoder')", build: "(None, 1)"}
    call: "[choice(variable).learning_rate + 0 for variable in encoder.weights]"
    reference: (2, 3)
  editing:
    layers: {choice: optimizers.OptimizerMap(optimizers.SGD(1.0))}
    steps:
      empty: {call: len(choice), reference: 0}
      add: "choice.update({'a.': optimizers.SGD(2.0), '.b': optimizers.SGD(3.0)})"
      size: {call: len(choice), reference: 2}
      added: {call: "choice['ac'].learning_rate + 0", reference: 2}
      ambiguous: {call: "choice['ab']", expect: {raises: {type: ValueError, match: Multiple optimizers}}}
      remove: choice.pop("a.") is None
      remaining: {call: "choice['ab'].learning_rate + 0", reference: 3}
  refusals:
    steps:
      default: {call: "optimizers.OptimizerMap('sgd')", expect: {raises: {type: TypeError, match: default_optimizer}}}
      map: {call: "optimizers.OptimizerMap(optimizers.SGD(), [])", expect: {raises: {type: TypeError, match: optimizer_map}}}
      repeated_key: {call: "choice.update(head=optimizers.SGD())", expect: {raises: {type: ValueError, match: already exists}}}
      key: {call: "choice.update({1: optimizers.SGD()})", expect: {raises: {type: ValueError, match: must be a string}}}
      value: {call: "choice.update(tail='sgd')", expect: {raises: {type: ValueError, match: must be a Keras Optimizer}}}
      loss_scale:
        call: choice.update(tail=optimizers.LossScaleOptimizer(optimizers.SGD()))
        expect: {raises: {type: ValueError, match: cannot be LossScaleOptimizer}}
      nested:
        call: choice.update(tail=optimizers.MultiOptimizer(optimizers.OptimizerMap(optimizers.SGD())))
        expect: {raises: {type: ValueError, match: cannot be MultiOptimizer}}
