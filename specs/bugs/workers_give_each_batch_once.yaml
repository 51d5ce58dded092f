title: evaluate and predict get each batch of a PyDataset once, also if they first read one to build with
python: workers_give_each_batch_once.py
layers:
  model: keras.Sequential([layers.Dense(1, kernel_initializer="ones")])
compile: loss="mae"
modes: [train]
cases:
  evaluate:
    call: model.evaluate(Numbered(), return_dict=True, verbose=0)
    expect: {values: 1.5, logs: {loss: 1.5}}
  predict:
    call: model.predict(Numbered(), verbose=0)
    expect: {values: [[0], [1], [2], [3]]}
