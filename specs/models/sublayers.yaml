title: However a layer holds its sublayers, their weights are its own, and are frozen, saved and loaded with it
issue: https://github.com/keras-team/keras/issues/20598
python: holders.py
inputs: {x: [[1], [-2]]}
matrix:
  way:
    - list
    - tuple
    - namedtuple
    - dict
    - dict by number
    - OrderedDict
    - list of lists
    - list of tuples
    - list of dicts
    - dict of lists
    - dict of dicts
    - tuple of lists
    - list by append
    - list by extend
    - list by insert
    - list by addition
    - list by index
    - inner list by append
    - list after pop
    - list after remove
    - list after del
    - dict by key
    - dict by update
    - dict by setdefault
    - dict from pairs
    - dict after pop
layers: {model: {make: holding(way), build: "(None, 1)"}}
modes: [eager]
steps:
  call: {call: model(x), reference: 6 * x}
  weights: {call: len(model.trainable_weights), reference: "2"}
  freeze: setattr(model, "trainable", False)
  frozen: {call: "(len(model.trainable_weights), len(model.non_trainable_weights))", reference: "(0, 2)"}
  load: {call: "with_weights_from_a_file(model, way)(x)", reference: 35 * x}
