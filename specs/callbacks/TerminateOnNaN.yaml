title: TerminateOnNaN ends training after the first batch whose loss is not finite
python: counting.py
inputs:
  x: [[1], [1], [1]]
  y: [[8], [nan], [8]]
layers:
  model: counter()
  recorder: Recorder("train_batch_begin|train_end")
compile: optimizers.SGD(1.0), "mae"
call: (model.fit(x, y, batch_size=1, epochs=2, shuffle=False, callbacks=[callbacks.TerminateOnNaN(), recorder], verbose=0), array(recorder.lines))[1]
# What a step on NaN does to the weights is the backend's affair.
compare: [shape, dtype]
modes: [train]
cases:
  not_a_number:
    expect: {values: [train_batch_begin 0, train_batch_begin 1, train_end loss=nan], dtype: string}
    modes: [train_eager, train]
  infinity:
    inputs: {y: [[8], [inf], [8]]}
    expect: {values: [train_batch_begin 0, train_batch_begin 1, train_end loss=inf], dtype: string}
  finite_loss:
    inputs: {y: [[8], [8], [8]]}
    call: model.fit(x, y, batch_size=1, epochs=2, callbacks=[callbacks.TerminateOnNaN(raise_error=True)], verbose=0)
    expect: {logs: {loss: [7, 4]}}
  raise_error:
    steps:
      fit:
        call: model.fit(x, y, batch_size=1, shuffle=False, callbacks=[callbacks.TerminateOnNaN(raise_error=True), recorder], verbose=0)
        expect: {raises: {type: RuntimeError, match: at batch 1}}
      no_train_end: {call: array(recorder.lines), expect: {values: [train_batch_begin 0, train_batch_begin 1], dtype: string}}
